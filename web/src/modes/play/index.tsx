import type { PlayAction, PlaySnapshot, Snapshot } from "../../bridge/protocol";
import type { IconName } from "../../controls/Icon";
import { modeOf } from "../../describe";
import { can, newGame, snapshot } from "../../game";
import { ActionButton, MenuButton } from "../../panels/Actions";
import { settings } from "../../storage/settings";
import { t } from "../../wording";
import { FarSide } from "./FarSide";
import { PlayStatus } from "./PlayStatus";
import { Seats } from "./Seats";

export function Panel({ now }: { now: PlaySnapshot }) {
  return (
    <>
      {isFaceToFace(now) ? <FarSide now={now} /> : <Seats />}
      <PlayStatus now={now} />
      <Actions />
    </>
  );
}

export function isFaceToFace({ mode, setup }: Snapshot): boolean {
  return mode === "play" && settings.value.faceToFace && modeOf(setup) === "two_people";
}

/** The one action, beside Undo and Redo, that the moment calls for. The menu has the rest. */
function thirdAction(): PlayAction & IconName {
  const { setup, awaiting, ending } = snapshot.value;
  if (ending) return "review";
  if (awaiting === "resume" && can("resume")) return "resume";
  if (modeOf(setup) === "watch") return "pause";
  return modeOf(setup) === "live" ? "resign" : "hint";
}

function Actions() {
  return (
    <div class="actions">
      <ActionButton action="undo" />
      <ActionButton action="redo" />
      <ActionButton key="third" action={thirdAction()} />
      <MenuButton />
      <button type="button" class="primary" data-action="new" onClick={() => newGame()}>
        {t("action.new")}
      </button>
    </div>
  );
}
