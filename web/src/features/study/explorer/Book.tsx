import { describeOpening } from "../../../game/describe";
import type { BookStart, Color, Exploration, Rule, StudySnapshot } from "../../../python/protocol";
import { Button, Choice, ruleField } from "../../../ui";
import { type Key, percent, t } from "../../../wording";
import { MoveButton } from "./MoveButton";
import { changeQuery, query } from "./query";

const RULES: Rule[] = ["renju", "freestyle", "standard"];

interface Props {
  exploration: Exploration;
  browse(rule: Rule, points: string[]): void;
}

export function Book({ now, exploration, browse }: Props & { now: StudySnapshot }) {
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
            {name && <span>{t(`opening_name.${name}` as Key)}</span>}
            {!name && <ChanceBar color={color} chance={chance} />}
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
          {...ruleField(RULES)}
          name="book-rule"
          hidesLegend
          value={rule ?? usual}
          onChange={(option) => changeQuery({ book: option })}
        />
        <Starts exploration={exploration} browse={browse} />
      </details>
    </>
  );
}

function ChanceBar({ color, chance }: { color: Color; chance: number }) {
  const black = color === "black" ? chance : 1 - chance;
  return (
    <span class="shares">
      <i data-side="black" style={{ flexGrow: black }} />
      <i data-side="white" style={{ flexGrow: 1 - black }} />
    </span>
  );
}

function Starts({ exploration: { starts, query: known }, browse }: Props) {
  const swap2 = starts.filter(({ name }) => name === "swap2");
  const grid = (shown: BookStart[]) => (
    <div class="starts list">
      {shown.map(({ name, moves, chance }) => (
        <Button
          class="chip"
          action="browse"
          onClick={() => known.book && browse(known.book, moves)}
        >
          {name === "swap2" ? moves.join(" ") : t(`opening_name.${name}` as Key)}
          <small>{percent(chance)}</small>
        </Button>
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
