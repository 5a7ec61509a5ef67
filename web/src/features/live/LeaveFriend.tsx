import { refused, send } from "../../game/game";
import { Button, closeDialog, Dialog, openDialog } from "../../ui";
import { t } from "../../wording";
import { hangUp } from "./peer";

let leave = () => {};

refused.subscribe((last) => {
  if (last?.refusal.code !== "remote.would_leave") return;
  refused.value = null;
  leave = () => {
    closeDialog();
    hangUp();
    send(last.command);
  };
  openDialog("leave");
});

/** Asks before anything ends a live connection. */
export function LeaveFriend() {
  return (
    <Dialog title={t("remote.leave.title")}>
      <p>{t("remote.would_leave")}</p>
      <div class="buttons">
        <Button action="stay" isLoud label={t("remote.stay")} onClick={closeDialog} />
        <Button action="hang-up" label={t("remote.leave")} onClick={() => leave()} />
      </div>
    </Dialog>
  );
}
