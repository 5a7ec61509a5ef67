import { describeOpening } from "../../../game/describe";
import { snapshot } from "../../../game/game";
import type { BookStart, Exploration, Rule } from "../../../python/protocol";
import { Choice } from "../../../ui/fields";
import { type Key, percent, t } from "../../../wording";
import { MoveButton } from "./MoveButton";
import { changeQuery, query } from "./query";

const RULES: Rule[] = ["renju", "freestyle", "standard"];

interface Props {
  exploration: Exploration;
  browse(rule: Rule, points: string[]): void;
}

export function Book({ exploration, browse }: Props) {
  const now = snapshot.value;
  const { book } = exploration;
  const [color, rule] = [now.turn, query.value.book];
  const usual = RULES.find((each) => each === now.setup.rule) ?? "renju";
  return (
    <>
      {now.opening_name && <strong>{describeOpening(now)}</strong>}
      <small>{book.length ? t("explore.book.computed", { color }) : t("explore.book.none")}</small>
      <div>
        {book.map(({ point, chance, name }) => (
          <MoveButton key={point} move={point}>
            <span>{percent(chance)}</span>
            {name ? (
              <span>{t(`opening_name.${name}` as Key)}</span>
            ) : (
              <span class="shares">
                <i
                  data-side="black"
                  style={{ flexGrow: now.turn === "black" ? chance : 1 - chance }}
                />
                <i
                  data-side="white"
                  style={{ flexGrow: now.turn === "white" ? chance : 1 - chance }}
                />
              </span>
            )}
          </MoveButton>
        ))}
      </div>
      <details
        open={rule !== null}
        onToggle={({ currentTarget }) =>
          changeQuery({ book: currentTarget.open ? (rule ?? usual) : null })
        }
      >
        <summary>{t("explore.book.browse")}</summary>
        <Choice
          name="book-rule"
          legend={t("setup.rule")}
          hidesLegend
          options={RULES}
          value={rule ?? usual}
          label={(option) => t(`rule.${option}.short`)}
          onChange={(option) => changeQuery({ book: option })}
        />
        <Starts exploration={exploration} browse={browse} />
      </details>
    </>
  );
}

function Starts({ exploration: { starts, query: known }, browse }: Props) {
  const swap2 = starts.filter(({ name }) => name === "swap2");
  const grid = (shown: BookStart[]) => (
    <div class="starts list">
      {shown.map(({ name, moves, chance }) => (
        <button
          type="button"
          class="chip"
          data-action="browse"
          onClick={() => known.book && browse(known.book, moves)}
        >
          {name === "swap2" ? moves.join(" ") : t(`opening_name.${name}` as Key)}
          <small>{percent(chance)}</small>
        </button>
      ))}
    </div>
  );
  return (
    <>
      <small>{t("explore.book.computed", { color: "black" })}</small>
      {grid(starts.filter((start) => !swap2.includes(start)))}
      {swap2.length > 0 && <p class="legend">{t("explore.book.swap2")}</p>}
      {grid(swap2)}
    </>
  );
}
