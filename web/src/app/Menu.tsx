import { act, can, inMode, send } from "../game/game";
import { page, visit } from "../game/navigation";
import type { Action } from "../python/protocol";
import { changeSettings, settings } from "../storage";
import { Button, closeDialog, Dialog, Icon, type IconName, openDialog } from "../ui";
import { t } from "../wording";

const ACTIONS = ["pass", "pause", "draw", "resign", "edit"] satisfies Action[];

export function Menu() {
  const take = (action: Action) => {
    closeDialog();
    act(action);
  };
  const { thinking } = settings.value;
  const hasAi = ["versus_ai", "watch"].includes(inMode("play")?.setup.kind ?? "");
  const thinkingLabel = t(thinking ? "thinking.hide" : "settings.thinking");
  const toggleThinking = () => {
    closeDialog();
    changeSettings({ thinking: !thinking });
  };
  const correct = () => {
    closeDialog();
    send({ type: "link", fragment: "#record=open", stored: null });
  };
  return (
    <Dialog title={t("menu.title")}>
      {!page.value && (
        <>
          <h3 class="legend">{t("menu.this_game")}</h3>
          <div class="menu columns">
            {ACTIONS.filter(can).map((action) => (
              <Item name={action} label={t(`action.${action}`)} onClick={() => take(action)} />
            ))}
            {hasAi && <Item name="analysis" label={thinkingLabel} onClick={toggleThinking} />}
            {can("edit") && <Item name="moves" label={t("menu.correct")} onClick={correct} />}
            <Item name="share" label={t("share.title")} onClick={() => openDialog("share")} />
          </div>
          <h3 class="legend">{t("app.name")}</h3>
        </>
      )}
      <div class="menu columns">
        <Item name="open" label={t("open.title")} onClick={() => visit("open")} />
        <Item name="profiles" label={t("profiles.title")} onClick={() => visit("profiles")} />
        <Item name="workshop" label={t("place.workshop")} onClick={() => visit("workshop")} />
        <Item name="help" label={t("help.title")} onClick={() => openDialog("help")} />
        <Item name="settings" label={t("settings.title")} onClick={() => openDialog("settings")} />
      </div>
    </Dialog>
  );
}

function Item(props: { name: IconName; label: string; onClick(): void }) {
  return (
    <Button class="card" action={`menu-${props.name}`} onClick={props.onClick}>
      <Icon name={props.name} />
      {props.label}
    </Button>
  );
}
