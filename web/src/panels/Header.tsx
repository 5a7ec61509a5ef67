import { openDialog } from "../controls/Dialog";
import { Icon, IconButton } from "../controls/Icon";
import { describeSetup } from "../describe";
import { snapshot } from "../game";
import { changeSettings, settings } from "../storage/settings";
import { t } from "../wording";

export function Header() {
  const { sound } = settings.value;
  return (
    <header class="header">
      <h1>{t("app.name")}</h1>
      <button
        type="button"
        class="terms"
        data-action="setup"
        aria-haspopup="dialog"
        onClick={() => openDialog("setup")}
      >
        <span class="summary">{describeSetup(snapshot.value.setup)}</span>
        <span class="change">{t("terms.change")}</span>
        <Icon name="expand" />
      </button>
      <div class="tools">
        <IconButton
          icon="help"
          action="help"
          label={t("help.title")}
          onClick={() => openDialog("help")}
        />
        <IconButton
          icon={sound ? "sound" : "muted"}
          action="sound"
          label={t(sound ? "action.mute" : "action.unmute")}
          onClick={() => changeSettings({ sound: !sound })}
        />
        <IconButton
          icon="settings"
          action="settings"
          label={t("settings.title")}
          onClick={() => openDialog("settings")}
        />
      </div>
    </header>
  );
}
