import { useEffect, useState } from "preact/hooks";
import { ThinkingSettings } from "../features/play/setup/Opponents";
import { snapshot } from "../game/game";
import { confirmsTouch } from "../game/input";
import { isAppleDevice } from "../game/Safekeeping";
import { offlineState } from "../offline/updates";
import { release } from "../python/release";
import {
  bindSetting,
  boardStyle,
  CHOICES,
  changeSettings,
  chooseBoard,
  settings,
} from "../storage";
import { Button, Choice, Dialog, openDialog, Select, SettingSwitch, Switch, worded } from "../ui";
import { languageName, t } from "../wording";

const SINGLE_FILE = "gomoku.html";

export function SettingsDialog() {
  const showLicences = () => openDialog("licences");
  return (
    <Dialog title={t("settings.title")}>
      <div class="row">
        <span>{t("settings.language")}</span>
        <Select
          {...bindSetting("language")}
          title={t("settings.language")}
          label={(option) => languageName(option) ?? t("settings.language.auto")}
        />
      </div>
      <Choice {...worded("settings.theme", CHOICES.theme)} {...bindSetting("theme")} />
      <Choice
        {...worded("settings.board", CHOICES.board)}
        value={boardStyle.value}
        onChange={chooseBoard}
      />
      <ThinkingSettings setup={snapshot.value.setup} />
      <div>
        <SettingSwitch name="sound" />
        <SettingSwitch name="coordinates" />
        <SettingSwitch name="numbers" />
        <SettingSwitch name="coach" />
        <SettingSwitch name="threats" />
      </div>
      <details open={settings.value.relays !== "" || undefined}>
        <summary>{t("action.more_options")}</summary>
        <Switch
          name="confirmTouch"
          label={t("settings.confirm_touch")}
          hint={t("settings.confirm_touch.hint")}
          isOn={confirmsTouch()}
          onChange={(confirmTouch) => changeSettings({ confirmTouch })}
        />
        <SettingSwitch name="faceToFace" />
        <SettingSwitch name="reactions" />
        <div class="row">
          <span>{t("study.pace")}</span>
          <Select {...bindSetting("pace")} title={t("study.pace")} label={describePace} />
        </div>
        <label class="field-label">
          {t("settings.relays")}
          <small>{t("settings.relays.hint")}</small>
          <input
            name="relays"
            placeholder="wss://relay.example.org"
            autoCapitalize="off"
            spellcheck={false}
            value={settings.value.relays}
            onInput={({ currentTarget }) => changeSettings({ relays: currentTarget.value })}
          />
        </label>
      </details>
      <section class="about list">
        {/* An iPhone or iPad only previews a saved web page, and does not run it. */}
        {!release.singleFile &&
          (isAppleDevice ? <p class="note">{t("install.apple")}</p> : <Download />)}
        <p class="note">{t(`offline.${offlineState.value}`)}</p>
        <p class="note">
          {t("about.version", { version: release.version })} ·{" "}
          <Button
            class="link"
            action="licences"
            label={t("about.licences")}
            onClick={showLicences}
          />
        </p>
      </section>
    </Dialog>
  );
}

function describePace(pace: number): string {
  return pace ? t("settings.seconds.value", { seconds: pace / 1000 }) : t("study.pace.recorded");
}

/** The single file is not kept offline, so the link is offered only while the site answers. */
function Download() {
  const [isReachable, setReachable] = useState(true);
  useEffect(() => {
    fetch(SINGLE_FILE, { method: "HEAD", cache: "no-store" }).then(
      ({ ok }) => setReachable(ok),
      () => setReachable(false),
    );
  }, []);
  return (
    <div class="row">
      <span>
        {t("about.single_file")}
        <small>{t(isReachable ? "about.single_file.hint" : "about.single_file.offline")}</small>
      </span>
      {isReachable && (
        <a class="small" data-action="download" href={SINGLE_FILE} download>
          {t("action.download")}
        </a>
      )}
    </div>
  );
}
