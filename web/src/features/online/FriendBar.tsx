// What the play screen adds in a game with a connected friend.

import { useEffect, useRef, useState } from "preact/hooks";
import { SmallAction } from "../../game/Actions";
import { subject } from "../../game/describe";
import { inMode, send } from "../../game/game";
import { call } from "../../python/call";
import type { Friend, PlaySnapshot, Reaction } from "../../python/protocol";
import { settings } from "../../storage";
import {
  addressOf,
  Button,
  CopyButton,
  Dialog,
  LinkBox,
  openDialog,
  SettingSwitch,
} from "../../ui";
import { type Key, t } from "../../wording";
import { Clock } from "../play/Clock";
import { retryNow } from "./sockets";

const REACTION_MS = 4000;

export function FriendBar({ now }: { now: PlaySnapshot }) {
  const { friend, prompted, players } = now;
  if (!friend) return null;
  const { trouble, refusal, invitation, claim_at } = friend;
  return (
    <>
      {trouble && (
        <p class="detail offer trouble" role="alert">
          <span class="warning">{t(`online.trouble.${trouble}` as Key)}</span>
          <Button action="reconnect" label={t("action.retry")} onClick={retryNow} />
          <SmallAction action="by_link" />
          {friend.link && (
            <Button action="send" label={t("online.by_link")} onClick={() => openDialog("send")} />
          )}
        </p>
      )}
      {refusal && (
        <p class="detail warning" role="alert">
          {t("remote.refused", { cause: t(refusal as Key) })}
        </p>
      )}
      {invitation && !friend.has_joined && <Invitation fragment={invitation} />}
      {friend.is_watching && <p class="detail">{t("online.watching")}</p>}
      {claim_at && !prompted.includes("claim") && (
        <p class="detail claim">
          {t("online.claim_in")} <Clock player={{ time_left: 0, deadline: claim_at }} />
        </p>
      )}
      <Reactions
        key={now.id}
        friend={friend}
        name={subject(now, players.black.is_you ? "white" : "black").name}
      />
    </>
  );
}

function Invitation({ fragment }: { fragment: string }) {
  const address = addressOf(fragment);
  const link = address ?? fragment;
  return (
    <div class="link-box invitation" data-invitation={link}>
      <small>{t(address ? "online.send" : "share.no_address")}</small>
      <input
        readOnly
        aria-label={t("share.link")}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        <CopyButton action="copy" text={link} />
        <Button action="qr" label={t("online.share")} onClick={() => openDialog("online")} />
      </div>
    </div>
  );
}

/** A button for each of our reactions, and for a few seconds the latest from either side. */
function Reactions({ friend, name }: { friend: Friend; name: string }) {
  const [shown, setShown] = useState<{ name: string; reaction: Reaction } | null>(null);
  const seen = useRef(friend.reactions);
  useEffect(() => {
    if (friend.reaction && seen.current !== friend.reactions) {
      setShown({ name, reaction: friend.reaction });
    }
    seen.current = friend.reactions;
  }, [friend.reactions]);
  useEffect(() => {
    const timer = setTimeout(setShown, REACTION_MS, null);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!settings.value.reactions || friend.own_reactions.length === 0) return null;
  const react = async (reaction: Reaction) => {
    const reply = await send({ type: "react", reaction });
    if (reply?.change) setShown({ name: t("player.you"), reaction });
  };
  const words = (reaction: Reaction) => t(`online.reaction.${reaction}`);
  return (
    <div class="buttons reactions">
      <p role="status" data-reaction={shown?.reaction}>
        {shown && t("online.says", { name: shown.name, words: words(shown.reaction) })}
      </p>
      {friend.own_reactions.map((reaction) => (
        <Button
          key={reaction}
          action={`react-${reaction}`}
          label={words(reaction)}
          onClick={() => react(reaction)}
        />
      ))}
    </div>
  );
}

/** The dialog with an online game's links. The private one is shown only when asked for. */
export function Options() {
  const friend = inMode("play")?.friend;
  const [seatLink, setSeatLink] = useState("");
  const showSeatLink = () => call("online.seat_link", {}).then(setSeatLink);
  if (seatLink) {
    return (
      <Dialog title={t("online.seat")}>
        <p class="warning">{t("online.seat.hint")}</p>
        <LinkBox fragment={seatLink} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("online.options")}>
      {!friend?.is_watching && (
        <>
          <Button action="seat" label={t("online.seat")} onClick={showSeatLink} />
          <SettingSwitch name="reactions" />
        </>
      )}
      <p>{t(friend?.has_joined ? "online.watch_link" : "online.send")}</p>
      {friend?.invitation && <LinkBox fragment={friend.invitation} />}
    </Dialog>
  );
}
