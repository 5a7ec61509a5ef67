import { computed } from "@preact/signals";
import { ActionButton, ToolButton } from "../../game/Actions";
import { describePoints, describeSetup, headline } from "../../game/describe";
import { can, newGame, session } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import { visit } from "../../game/navigation";
import { Status } from "../../game/Status";
import type { PlaySnapshot } from "../../python/protocol";
import { settings } from "../../storage";
import { Button, Icon, openDialog } from "../../ui";
import { t } from "../../wording";
import { online } from "../online/start";
import { coach } from "./coach";
import { courseOffer } from "./course-offer";
import { FarSide } from "./FarSide";
import { describeProgress, messageFor, scoreIn } from "./message";
import { Played } from "./Played";
import { Seats } from "./Seats";

/** What the engine is doing. As text, so that the steps of a job do not redraw the panel. */
const work = computed(() => {
  const job = session.job.value;
  if (job?.kind === "hint") return t("status.hinting");
  return job?.kind === "move" && job.depth > 0 ? t("status.depth", { depth: job.depth }) : "";
});

export function Panel({ now }: { now: PlaySnapshot }) {
  const offer =
    session.phase.value.name === "running" && (courseOffer(now) ?? coach()?.repeatsOffer(now));
  const fallback = now.friend?.has_joined === false ? "" : describeProgress(now, work.value);
  const usual = messageFor(now, { fallback, children: offer });
  const message = coach()?.withRecap(now, usual) ?? usual;
  const isOnline = now.setup.kind === "online";
  const FriendBar = (isOnline || now.setup.kind === "live") && online()?.FriendBar;
  return (
    <>
      {isFaceToFace(now) ? <FarSide now={now} /> : <Seats now={now} />}
      <Status headline={headline(now)} score={scoreIn(now)} message={message}>
        {FriendBar && <FriendBar now={now} />}
      </Status>
      <Played now={now} />
      <div class="actions">
        <ActionButton action="undo" />
        {can("redo") && <ActionButton action="redo" />}
        <ActionButton key="main" action={now.main_action} />
        <ToolButton
          icon="friends"
          action="online"
          label={t(isOnline ? "action.online_options" : "mode.online")}
          onClick={() => (isOnline ? openDialog("online") : visit("online"))}
        />
        <ToolButton icon="new" action="new" label={t("action.new")} onClick={() => newGame()} />
      </div>
    </>
  );
}

export function Toolbar({ now }: { now: PlaySnapshot }) {
  const points = describePoints(now, "black");
  return (
    <div class="toolbar inline">
      <Button
        class="setup inline card"
        action="setup"
        aria-haspopup="dialog"
        onClick={() => openDialog("setup")}
      >
        <span class="summary">{describeSetup(now.setup)}</span>
        <Icon name="expand" />
      </Button>
      {points && (
        <span class="tally inline" role="img" aria-label={t("seat.score", { score: points })}>
          <span class="stone black" />
          {points}
          <span class="stone white" />
        </span>
      )}
    </div>
  );
}

export const board = (now: PlaySnapshot): BoardOptions => ({
  heat: now.thinking?.heat,
  drawn: coach()?.recapMarks(now),
});

export function layout(now: PlaySnapshot) {
  return {
    "data-face-to-face": isFaceToFace(now) || undefined,
    "data-has-score": describePoints(now, "black") || undefined,
    "data-clock": now.setup.clock ? true : undefined,
    "data-has-recap": (settings.value.coach && Boolean(now.recap)) || undefined,
    "data-ending": scoreIn(now) ?? undefined,
  };
}

function isFaceToFace({ setup }: PlaySnapshot): boolean {
  return settings.value.faceToFace && setup.kind === "two_people";
}
