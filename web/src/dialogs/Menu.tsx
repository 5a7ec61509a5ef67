import type { Action } from "../bridge/protocol";
import { closeDialog, Dialog, type DialogName, openDialog } from "../controls/Dialog";
import { Icon, type IconName } from "../controls/Icon";
import { act, can, snapshot } from "../game";
import { t } from "../wording";

const IN_PLAY = ["pass", "pause", "draw", "resign"] as const;

export function Menu() {
  const inPlay = snapshot.value.mode === "play" ? IN_PLAY.filter(can) : [];
  const showsStudy = snapshot.value.mode === "play";
  return (
    <Dialog title={t("menu.title")}>
      <h3 class="legend">{t("menu.this_game")}</h3>
      <div class="menu">
        {inPlay.map((action) => (
          <ActionItem key={action} action={action} />
        ))}
        {showsStudy && can("study") && <ActionItem action="study" />}
        {can("edit") && <ActionItem action="edit" />}
        <DialogItem name="share" />
      </div>
      <h3 class="legend">{t("menu.elsewhere")}</h3>
      <div class="menu">
        <DialogItem name="games" />
        <DialogItem name="puzzles" />
        <DialogItem name="open" />
      </div>
    </Dialog>
  );
}

function Item(props: { name: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" data-action={`menu-${props.name}`} onClick={props.onClick}>
      <Icon name={props.name} />
      {props.label}
    </button>
  );
}

function ActionItem({ action }: { action: Action & IconName }) {
  const choose = () => {
    closeDialog();
    act(action);
  };
  return <Item name={action} label={t(`action.${action}`)} onClick={choose} />;
}

function DialogItem({ name }: { name: DialogName & ("share" | "games" | "puzzles" | "open") }) {
  return <Item name={name} label={t(`${name}.title`)} onClick={() => openDialog(name)} />;
}
