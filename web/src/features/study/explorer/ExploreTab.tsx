import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { SmallAction } from "../../../game/Actions";
import { displaced, resume, send, snapshot } from "../../../game/game";
import { useWork } from "../../../game/work";
import type { Command, Exploration } from "../../../python/protocol";
import { type Copy, current } from "../../../storage/current";
import { CHOICES, changeSettings } from "../../../storage/settings";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/fields";
import { t } from "../../../wording";
import { Book } from "./Book";
import { Games } from "./Games";
import { syncCollection } from "./imports";
import { query } from "./query";

/** What was on the board before the explorer put the game with the id `forId` there. */
const left = signal<{ copy: Copy; forId: string } | null>(null);

async function leaveFor(command: Command): Promise<void> {
  const { id } = snapshot.value;
  const copy = left.value?.forId === id ? left.value.copy : current.value;
  const change = (await send(command))?.change;
  if (change?.game !== "new" || !copy?.saved.summary) return;
  left.value = { copy, forId: change.saved.id };
  displaced.value = null; // One offer is enough.
}

export function WayBack() {
  const { copy, forId } = left.value ?? {};
  if (!copy || forId !== snapshot.value.id) return null;
  const goBack = () => {
    left.value = null;
    resume(copy);
    send({ type: "tab", tab: "explore", keeps_analysis: false });
  };
  return (
    <div class="buttons way-back">
      <Button action="way-back" onClick={goBack}>
        {t("explore.back")}
      </Button>
    </div>
  );
}

export function ExploreTab({ exploration }: { exploration: Exploration }) {
  const [wanted, known] = [query.value, exploration.query].map((each) => JSON.stringify(each));
  useEffect(() => {
    if (wanted !== known) send({ type: "explore", query: query.value });
  }, [wanted, wanted === known]);
  const work = useWork(t("explore.reading"));
  const { shows } = query.value;
  useEffect(() => {
    if (exploration.query.shows !== "games") return;
    void work.run((options) => syncCollection(exploration.wants_collection, options));
  }, [exploration.query.shows, exploration.wants_collection]);
  return (
    <>
      <Choice
        name="explorer"
        legend={t("explore.source")}
        hidesLegend
        options={CHOICES.explorer}
        value={query.value.shows}
        label={(option) => t(`explore.${option}`)}
        onChange={(explorer) => changeSettings({ explorer })}
      />
      <div class="buttons">
        <SmallAction action="keep_line" />
      </div>
      {shows === "games" && !exploration.games && work.status}
      {shows === "games" ? (
        <Games exploration={exploration} open={(id) => leaveFor({ type: "open_game", id })} />
      ) : (
        <Book
          exploration={exploration}
          browse={(rule, points) => leaveFor({ type: "browse", rule, points })}
        />
      )}
    </>
  );
}
