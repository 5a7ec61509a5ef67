import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { displaced, resume, send, snapshot } from "../../../game/game";
import { useWork } from "../../../game/work";
import type { Command, Exploration, Rule, StudySnapshot } from "../../../python/protocol";
import { bindSetting, type Copy, current } from "../../../storage";
import { Button, Choice } from "../../../ui";
import { t } from "../../../wording";
import { Book } from "./Book";
import { Games } from "./Games";
import { syncCollection } from "./imports";
import { query } from "./query";

/** What was on the board before the explorer put the game with the id `forId` there. */
const left = signal<{ copy: Copy; forId: string } | null>(null);

export function showExploreTab(): void {
  send({ type: "tab", tab: "explore", keeps_analysis: false });
}

/** Sends a command that may put another game on the board, and remembers the one it replaces. */
async function leaveFor(command: Command): Promise<void> {
  const { id } = snapshot.value;
  const copy = left.value?.forId === id ? left.value.copy : current.value;
  const change = (await send(command))?.change;
  if (change?.game !== "new" || !copy?.saved.summary) return;
  left.value = { copy, forId: change.saved.id };
  displaced.value = null; // `BackToMyBoard` offers the game, so the footer need not.
}

export function BackToMyBoard({ gameId }: { gameId: string }) {
  const { copy, forId } = left.value ?? {};
  if (!copy || forId !== gameId) return null;
  const goBack = () => {
    left.value = null;
    resume(copy);
    showExploreTab();
  };
  return <Button action="way-back" label={t("explore.back")} onClick={goBack} />;
}

export function ExploreTab({ now, exploration }: { now: StudySnapshot; exploration: Exploration }) {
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
  const label = (source: typeof shows) => t(`explore.${source}`);
  const browse = (rule: Rule, points: string[]) => leaveFor({ type: "browse", rule, points });
  return (
    <>
      <Choice {...bindSetting("explorer")} title={t("explore.source")} label={label} hidesLegend />
      {shows === "games" && !exploration.games && work.status}
      {shows === "games" ? (
        <Games exploration={exploration} open={(id) => leaveFor({ type: "open_game", id })} />
      ) : (
        <Book now={now} exploration={exploration} browse={browse} />
      )}
    </>
  );
}
