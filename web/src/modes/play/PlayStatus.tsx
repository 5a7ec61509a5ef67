// What the play screen says: the headline, and the one most useful thing under it.

import { computed } from "@preact/signals";
import type { PlaySnapshot } from "../../bridge/protocol";
import { Button, SmallAction } from "../../controls/Button";
import { openDialog } from "../../controls/Dialog";
import { describeOpening, explanation, headline, modeOf, playerName } from "../../describe";
import { can, refused, resume, session, setAside, snapshot } from "../../game";
import { invite } from "../../live/peer";
import { Decisions, instruction } from "../../panels/Guide";
import { inspected } from "../../panels/notes";
import { Message, StatusFrame } from "../../panels/Status";
import { t } from "../../wording";

const depth = computed(() => (session.job.value?.kind === "move" ? session.job.value.depth : 0));

export function PlayStatus({ now }: { now: PlaySnapshot }) {
  return (
    <StatusFrame headline={headline(now)} isFinal={now.ending !== null}>
      <Detail now={now} />
    </StatusFrame>
  );
}

export function Detail({ now, isFarSide }: { now: PlaySnapshot; isFarSide?: boolean }) {
  const { request, friend, setup, advice, guide, awaiting } = now;
  const ownGame = setAside.value?.game;
  if (request && can("accept")) {
    return (
      <Message
        fallback={t(`request.${request.wish}`, { who: playerName(now, request.by) })}
        isUrgent
      >
        <span class="buttons">
          <SmallAction action="accept" />
          <SmallAction action="decline" />
        </span>
      </Message>
    );
  }
  if (modeOf(setup) === "live" && !friend?.is_connected) {
    return (
      <Message fallback={explanation(now) || t("live.waiting")}>
        <Button action="invite" onClick={() => invite()}>
          {t("live.invite")}
        </Button>
      </Message>
    );
  }
  if (friend?.link) {
    return (
      <Message fallback={explanation(now) || t("friend.send.short")}>
        <Button action="send" onClick={() => openDialog("send")}>
          {t("friend.send")}
        </Button>
      </Message>
    );
  }
  const said = request ? t("request.waiting") : instruction(now) || explanation(now);
  if (guide?.decisions.length && awaiting === "person") {
    return (
      <Message fallback={said}>
        <Decisions />
      </Message>
    );
  }
  const mustPass = advice?.phrases[0]?.code === "remark.must_pass";
  const offersWayBack =
    ownGame &&
    !isFarSide &&
    !advice &&
    !refused.value &&
    !inspected.value &&
    !guide &&
    !can("rematch");
  return (
    <Message fallback={said || (offersWayBack ? t("status.set_aside") : progress())}>
      {offersWayBack && (
        <Button action="back" onClick={() => resume(ownGame)}>
          {t("action.back")}
        </Button>
      )}
      {mustPass && <SmallAction action="pass" />}
      {now.ending && modeOf(setup) !== "watch" && <SmallAction action="rematch" />}
    </Message>
  );
}

function progress(): string {
  const { moves, stones, setup } = snapshot.value;
  if (session.job.value?.kind === "hint") return t("status.hinting");
  if (stones.length === 0) return t(`rule.${setup.rule}.summary`);
  const parts = [
    t("status.move", { number: moves + 1 }),
    moves < 10 && describeOpening(snapshot.value),
    depth.value > 0 && t("status.depth", { depth: depth.value }),
  ];
  return parts.filter(Boolean).join(" · ");
}
