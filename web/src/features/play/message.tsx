// The one most useful thing to say under the play screen's headline.

import { computed } from "@preact/signals";
import { SmallAction } from "../../game/Actions";
import { describeOpening, explanation, subject } from "../../game/describe";
import { Decisions, instruction, isChoosing } from "../../game/Guide";
import { can, session } from "../../game/game";
import type { MessageProps } from "../../game/Status";
import type { PlayAction, PlaySnapshot } from "../../python/protocol";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { describePhrases, sentences, t } from "../../wording";
import { invite } from "../live/peer";
import { courseOffer } from "./course-offer";

const work = computed(() => {
  const job = session.job.value;
  if (job?.kind === "hint") return t("status.hinting");
  return job?.kind === "move" && job.depth > 0 ? t("status.depth", { depth: job.depth }) : "";
});

export function scoreIn({ ending, score }: PlaySnapshot) {
  return ending && (score ?? "none");
}

export function messageFor(now: PlaySnapshot, isFarSide = false): MessageProps {
  const { request, friend, setup, advice, guide, awaiting } = now;
  if (request && can("accept")) {
    const fallback = t(`request.${request.wish}`, subject(now, request.by));
    return { fallback, isUrgent: true, isChoice: true, children: buttons("accept", "decline") };
  }
  if (can("take_theirs")) return { isChoice: true, children: buttons("take_theirs", "keep_ours") };
  if (setup.company === "live" && !friend?.is_connected) {
    const children = (
      <Button action="invite" isLoud onClick={() => invite()}>
        {t("live.invite")}
      </Button>
    );
    return { fallback: explanation(now) || t("live.waiting"), children };
  }
  if (friend?.link) {
    const children = (
      <Button action="send" isLoud onClick={() => openDialog("send")}>
        {t("friend.send")}
      </Button>
    );
    return { fallback: explanation(now) || t("friend.send.short"), children };
  }
  const news = describePhrases(now.news);
  if (isChoosing(guide) && awaiting === "person") {
    return {
      fallback: guide.most ? instruction(now) : news || instruction(now),
      isChoice: true,
      children: <Decisions />,
    };
  }
  if (now.thinking && !request) {
    const { measure, depth, line, score } = now.thinking;
    const fallback = t(`thinking.${measure}`, { depth, score, line: line.join(" ") });
    return {
      fallback,
      isUrgent: awaiting === "ai",
      children: buttons("pause_thinking", "resume_thinking", "step_thinking"),
    };
  }
  const said = sentences([news, instruction(now) || explanation(now)]);
  const fallback = request ? t("request.waiting") : said || (isFarSide ? "" : progress(now));
  if (now.ending && setup.company !== "watch") {
    return { fallback, children: buttons("next_level", "rematch") };
  }
  const mustPass = advice?.phrases[0]?.code === "remark.must_pass";
  return { fallback, children: mustPass ? buttons("pass") : courseOffer(now) };
}

function buttons(...actions: PlayAction[]) {
  return (
    <span class="buttons">
      {actions.map((action) => (
        <SmallAction key={action} action={action} />
      ))}
    </span>
  );
}

function progress(now: PlaySnapshot): string {
  const { moves, stones, setup } = now;
  if (stones.length === 0 && !work.value) return t(`rule.${setup.rule}.summary`);
  const parts = [t("status.move", { number: moves + 1 }), moves < 10 && describeOpening(now)];
  return [...parts, work.value].filter(Boolean).join(" · ");
}
