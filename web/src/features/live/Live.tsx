import { useLayoutEffect } from "preact/hooks";
import { act, can, inMode } from "../../game/game";
import { Button, closeDialog, Dialog, LinkBox } from "../../ui";
import { t } from "../../wording";
import { acceptReply, handshake, hangUp, invite, unanswered } from "./peer";

export function Live() {
  if (unanswered.value) return <Unanswered {...unanswered.value} />;
  if (!handshake.value) return null;
  const { role, gameId, fragment, isConnecting, trouble } = handshake.value;
  const now = inMode("play");
  return (
    <Dialog title={t(`live.title.${role}`)} footer={role === "host" && fragment && <ReplyField />}>
      {trouble && (
        <div ref={bringIntoView} role="alert" class="stack">
          <p class="warning">{t(`live.${trouble}`)}</p>
          {now?.friend && now.id === gameId && <WaysOn />}
        </div>
      )}
      {fragment && (
        <>
          <p>{t(`live.send.${role}`)}</p>
          <LinkBox fragment={fragment} />
        </>
      )}
      <p role="status">
        {isConnecting ? t("live.connecting") : !fragment && !trouble && t("live.preparing")}
      </p>
      <small>{t("live.reach")}</small>
    </Dialog>
  );
}

function Unanswered({ cause, joinAnyway }: NonNullable<typeof unanswered.value>) {
  const forget = () => {
    unanswered.value = null;
  };
  useLayoutEffect(() => forget, []);
  return (
    <Dialog title={t("live.title.guest")}>
      <p role="alert">{t(`live.${cause}`)}</p>
      {joinAnyway && (
        <div class="buttons">
          <Button action="stay" label={t("live.stay")} onClick={closeDialog} />
          <Button action="join" label={t("live.join")} onClick={joinAnyway} />
        </div>
      )}
    </Dialog>
  );
}

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function ReplyField() {
  const read = (text: string) => {
    if (text.trim()) void acceptReply(new URLSearchParams(text.trim().split("#").at(-1)));
  };
  return (
    <label class="field-label">
      {t("live.reply")}
      <input name="reply" autoComplete="off" onInput={(e) => read(e.currentTarget.value)} />
    </label>
  );
}

function WaysOn() {
  const byLink = () => {
    hangUp();
    act("by_link");
  };
  return (
    <div class="buttons">
      <Button action="invite-again" label={t("live.invite_again")} onClick={() => invite()} />
      {can("by_link") && <Button action="by_link" label={t("action.by_link")} onClick={byLink} />}
    </div>
  );
}
