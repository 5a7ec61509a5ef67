import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { resume, send, session, setAside, snapshot } from "../../../game/game";
import type { Command, Exploration } from "../../../python/protocol";
import { type Copy, currentCopy } from "../../../storage/current";
import { CHOICES, changeSettings } from "../../../storage/settings";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/fields";
import { t } from "../../../wording";
import { Book } from "./Book";
import { Games } from "./Games";
import { sendCollection } from "./imports";
import { wish } from "./wish";

/** What was on the board before a game or an opening took its place, and the id of that. */
const left = signal<{ copy: Copy; forId: string } | null>(null);

async function leaveFor(command: Command): Promise<void> {
  const { id } = snapshot.value;
  const copy = left.value?.forId === id ? left.value.copy : currentCopy();
  const { change } = await session.request(command);
  if (change?.game !== "new" || !copy?.saved.summary) return;
  left.value = { copy, forId: change.saved.id };
  setAside.value = null; // One offer is enough.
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
  const [wanted, known] = [wish.value, exploration.wish].map((each) => JSON.stringify(each));
  useEffect(() => {
    if (wanted !== known) send({ type: "explore", wish: wish.value });
  }, [wanted, wanted === known]);
  useEffect(
    () => void (exploration.wants_collection && sendCollection()),
    [exploration.wants_collection],
  );
  return (
    <>
      <Choice
        name="explorer"
        legend={t("explore.source")}
        hidesLegend
        options={CHOICES.explorer}
        value={wish.value.shows}
        label={(option) => t(`explore.${option}`)}
        onChange={(explorer) => changeSettings({ explorer })}
      />
      {wish.value.shows === "games" ? (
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
