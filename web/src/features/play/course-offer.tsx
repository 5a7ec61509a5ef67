import { openLesson } from "../../game/learning";
import type { Snapshot } from "../../python/protocol";
import { read, scoped, write } from "../../storage/local";
import { Button } from "../../ui";
import { t } from "../../wording";

const KEY = scoped("gomoku:course-offered");

let state: "due" | "shown" | "over" = read(KEY) === null ? "due" : "over";

/** A link to the course, beside a profile's first empty board. It goes with the first stone. */
export function courseOffer({ stones, setup }: Snapshot) {
  if (state === "shown" && stones.length) state = "over";
  const isIdle = stones.length === 0 && setup.kind === "versus_ai";
  if (state === "over" || !isIdle) return null;
  if (state === "due") write(KEY, "1");
  state = "shown";
  const accept = () => {
    state = "over";
    openLesson(1);
  };
  return <Button class="link" action="course" label={t("lesson.offer")} onClick={accept} />;
}
