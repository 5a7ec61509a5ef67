// The message under the play screen's headline: the one most useful thing to say, with its buttons.

import { SmallAction } from "../../game/Actions";
import { describeOpening, explanation, subject } from "../../game/describe";
import { Decisions, instruction, isChoosing } from "../../game/Guide";
import type { MessageProps } from "../../game/Status";
import type { PlaySnapshot } from "../../python/protocol";
import { Button, joinFacts, openDialog } from "../../ui";
import { describePhrases, sentences, t } from "../../wording";
import { invite } from "../live/peer";

const CHOICES = ["take_theirs", "confirm_resign", "this_seat"];

export function scoreIn({ ending, score }: PlaySnapshot) {
  return ending && (score ?? "none");
}

/** `idle` is the message for when there is nothing else to say. */
export function messageFor(now: PlaySnapshot, idle: MessageProps = {}): MessageProps {
  const { request, friend, setup, guide, awaiting, prompted, thinking } = now;
  const buttons = prompted.length > 0 && (
    <span class="buttons">
      {prompted.map((action) => (
        <SmallAction key={action} action={action} />
      ))}
    </span>
  );
  if (request && prompted.includes("accept")) {
    const fallback = t(`request.${request.kind}`, subject(now, request.by));
    return { fallback, isUrgent: true, isChoice: true, children: buttons };
  }
  if (prompted.some((action) => CHOICES.includes(action)))
    return { isChoice: true, children: buttons };
  if (setup.kind === "live" && friend?.status === "offline") {
    const start = () => invite();
    const children = <Button action="invite" isLoud label={t("live.invite")} onClick={start} />;
    return { fallback: explanation(now) || t("live.waiting"), children };
  }
  if (friend?.link && !friend.trouble) {
    const send = () => openDialog("send");
    const children = <Button action="send" isLoud label={t("friend.send")} onClick={send} />;
    return { fallback: explanation(now) || t("friend.send.short"), children };
  }
  const news = describePhrases(now.news);
  if (isChoosing(guide) && awaiting === "person") {
    const fallback = (!guide.most && news) || instruction(now);
    return { fallback, isChoice: true, children: <Decisions /> };
  }
  if (request) return { fallback: t("request.waiting") };
  if (thinking) {
    const { measure, depth, line, score } = thinking;
    const fallback = t(`thinking.${measure}`, { depth, score, line: line.join(" ") });
    return { fallback, isUrgent: awaiting === "ai", children: buttons };
  }
  const said = sentences([news, instruction(now) || explanation(now)]);
  return { fallback: said || idle.fallback, children: buttons || idle.children };
}

/** The move's number, the opening's name and `work`, which says what the engine is doing. */
export function describeProgress(now: PlaySnapshot, work: string): string {
  const { moves, stones, setup } = now;
  if (stones.length === 0 && !work) return t(`rule.${setup.rule}.summary`);
  const move = t("status.move", { number: moves + 1 });
  return joinFacts([move, moves < 10 && describeOpening(now), work]);
}
