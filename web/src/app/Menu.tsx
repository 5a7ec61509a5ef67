import { describeProfile } from "../game/describe";
import { act, can, inMode, send } from "../game/game";
import { page, visit } from "../game/navigation";
import type { Action } from "../python/protocol";
import { changeSettings, profiles, settings, slotInUse, switchProfile } from "../storage";
import { Button, closeDialog, Dialog, Icon, type IconName, openDialog } from "../ui";
import { t } from "../wording";

const ACTIONS = ["pass", "pause", "draw", "resign", "edit"] satisfies Action[];

export function Menu() {
  const take = (action: Action) => {
    closeDialog();
    act(action);
  };
  const hideThinking = () => {
    closeDialog();
    changeSettings({ thinking: false });
  };
  const correct = () => {
    closeDialog();
    send({ type: "link", fragment: "#record=open", stored: null });
  };
  return (
    <Dialog title={t("menu.title")}>
      {profiles.value.length > 1 && <ProfileSwitch />}
      {!page.value && (
        <>
          <h3 class="legend">{t("menu.this_game")}</h3>
          <div class="menu columns">
            {ACTIONS.filter(can).map((action) => (
              <Item name={action} label={t(`action.${action}`)} onClick={() => take(action)} />
            ))}
            {settings.value.thinking && inMode("play") && (
              <Item name="analysis" label={t("thinking.hide")} onClick={hideThinking} />
            )}
            {can("edit") && <Item name="moves" label={t("menu.correct")} onClick={correct} />}
            <Item name="share" label={t("share.title")} onClick={() => openDialog("share")} />
          </div>
          <h3 class="legend">{t("app.name")}</h3>
        </>
      )}
      <div class="menu columns">
        <Item name="open" label={t("open.title")} onClick={() => visit("open")} />
        <Item name="profiles" label={t("profiles.title")} onClick={() => visit("profiles")} />
        <Item name="lab" label={t("place.lab")} onClick={() => visit("lab")} />
        <Item name="help" label={t("help.title")} onClick={() => openDialog("help")} />
        <Item name="settings" label={t("settings.title")} onClick={() => openDialog("settings")} />
      </div>
    </Dialog>
  );
}

function ProfileSwitch() {
  return (
    <fieldset class="buttons">
      <legend>{t("profiles.title")}</legend>
      {profiles.value.map((profile) => (
        <Button
          action="switch-profile"
          isLoud={profile.slot === slotInUse}
          aria-pressed={profile.slot === slotInUse}
          onClick={() => (profile.slot === slotInUse ? closeDialog() : switchProfile(profile.slot))}
        >
          <bdi class="name">{describeProfile(profile)}</bdi>
        </Button>
      ))}
    </fieldset>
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
