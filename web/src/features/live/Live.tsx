import { useLayoutEffect } from "preact/hooks";
import { act, can, inMode } from "../../game/game";
import { settings } from "../../storage/settings";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { StunField } from "../../ui/fields";
import { LinkBox } from "../../ui/LinkBox";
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
      <small>{t(settings.value.stun ? "live.reach.internet" : "live.reach.local")}</small>
      {(trouble === "no_answer" || trouble === "bad_stun") && <StunField />}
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
          <Button action="stay" onClick={closeDialog}>
            {t("live.stay")}
          </Button>
          <Button action="join" onClick={joinAnyway}>
            {t("live.join")}
          </Button>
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
      <Button action="invite-again" onClick={() => invite()}>
        {t("live.invite_again")}
      </Button>
      {can("by_link") && (
        <Button action="by_link" onClick={byLink}>
          {t("action.by_link")}
        </Button>
      )}
    </div>
  );
}
