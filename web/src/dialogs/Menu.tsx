import type { Action } from "../bridge/protocol";
import { closeDialog, Dialog, openDialog } from "../controls/Dialog";
import { Icon, type IconName } from "../controls/Icon";
import { act, can } from "../game";
import { page, visit } from "../navigation";
import { t } from "../wording";

const ACTIONS = ["pass", "pause", "draw", "resign", "edit"] satisfies Action[];

export function Menu() {
  const take = (action: Action) => {
    closeDialog();
    act(action);
  };
  return (
    <Dialog title={t("menu.title")}>
      {!page.value && (
        <>
          <h3 class="legend">{t("menu.this_game")}</h3>
          <div class="menu">
            {ACTIONS.filter(can).map((action) => (
              <Item name={action} label={t(`action.${action}`)} onClick={() => take(action)} />
            ))}
            <Item name="share" label={t("share.title")} onClick={() => openDialog("share")} />
          </div>
          <h3 class="legend">{t("app.name")}</h3>
        </>
      )}
      <div class="menu">
        <Item name="open" label={t("open.title")} onClick={() => visit("open")} />
        <Item name="profiles" label={t("profiles.title")} onClick={() => visit("profiles")} />
        <Item name="help" label={t("help.title")} onClick={() => openDialog("help")} />
        <Item name="settings" label={t("settings.title")} onClick={() => openDialog("settings")} />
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
