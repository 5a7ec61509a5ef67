import { ActionButton, ToolButton } from "../../game/Actions";
import { describePoints, describeSetup, headline } from "../../game/describe";
import { can, newGame } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import { Status } from "../../game/Status";
import type { PlayAction, PlaySnapshot } from "../../python/protocol";
import { settings } from "../../storage/settings";
import { openDialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { t } from "../../wording";
import { FarSide } from "./FarSide";
import { messageFor, scoreIn } from "./message";
import { Played } from "./Played";
import { Seats } from "./Seats";

export function Panel({ now }: { now: PlaySnapshot }) {
  return (
    <>
      {isFaceToFace(now) ? <FarSide now={now} /> : <Seats />}
      <Status headline={headline(now)} score={scoreIn(now)} message={messageFor(now)} />
      <Played now={now} />
      <div class="actions">
        <ActionButton action="undo" />
        <ActionButton action="redo" />
        <ActionButton key="third" action={thirdAction(now)} />
        <ToolButton icon="new" action="new" label={t("action.new")} onClick={() => newGame()} />
      </div>
    </>
  );
}

export function Toolbar({ now }: { now: PlaySnapshot }) {
  const points = describePoints(now, "black");
  return (
    <div class="toolbar">
      <button
        type="button"
        class="setup"
        data-action="setup"
        aria-haspopup="dialog"
        onClick={() => openDialog("setup")}
      >
        <span class="summary">{describeSetup(now.setup)}</span>
        {!points && <span class="change">{t("setup.change")}</span>}
        <Icon name="expand" />
      </button>
      {points && (
        <span class="tally" role="img" aria-label={t("seat.score", { score: points })}>
          <span class="stone black" />
          {points}
          <span class="stone white" />
        </span>
      )}
    </div>
  );
}

export const board = ({ thinking }: PlaySnapshot): BoardOptions => ({ heat: thinking?.heat });

export function layout(now: PlaySnapshot) {
  return {
    "data-face-to-face": isFaceToFace(now) || undefined,
    "data-clock": now.setup.clock ? true : undefined,
    "data-ending": scoreIn(now) ?? undefined,
  };
}

function isFaceToFace({ setup }: PlaySnapshot): boolean {
  return settings.value.faceToFace && setup.company === "two_people";
}

/** The one action, beside Undo and Redo, that the moment calls for. The menu has the rest. */
function thirdAction({ setup, ending }: PlaySnapshot): PlayAction & IconName {
  if (ending) return "review";
  if (can("resume")) return "resume";
  if (setup.company === "watch") return "pause";
  return setup.company === "live" ? "resign" : "hint";
}
