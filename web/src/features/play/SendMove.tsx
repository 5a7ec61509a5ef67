import { inMode } from "../../game/game";
import { Dialog, LinkBox } from "../../ui";
import { t } from "../../wording";

/** The dialog with the link to send, in a game by link. */
export function SendMove() {
  const link = inMode("play")?.friend?.link;
  return (
    <Dialog title={t("friend.send")}>
      <p>{t("friend.send.hint")}</p>
      {link && <LinkBox fragment={link} />}
    </Dialog>
  );
}
