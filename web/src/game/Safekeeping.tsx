// How to keep one's games and progress from being erased: a backup, or installing the game.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { release } from "../python/release";
import { changeSettings, isAtRisk, settings } from "../storage";
import { makeBackup } from "../storage/backup";
import { Button, download } from "../ui";
import { t } from "../wording";
import { useWork } from "./work";

const DAY_MS = 86_400_000;

/** Only an iPhone or iPad has this property. It is true for an app on the home screen. */
const { standalone } = navigator as { standalone?: boolean };
export const isAppleDevice = standalone !== undefined;

/** Browsers that can install the game from a button send this event. */
const installPrompt = signal<{ prompt(): void } | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as Event & { prompt(): void };
});

/** `children` are extra buttons, shown beside Back up. */
export function Safekeeping({ children }: { children?: ComponentChildren }) {
  const work = useWork();
  const [isShowingHow, showHow] = useState(false);
  const { backedUpAt } = settings.value;
  const days = Math.max(0, Math.floor((Date.now() - backedUpAt) / DAY_MS));
  const canInstall = (isAtRisk.value || isAppleDevice) && !release.singleFile && !standalone;
  const install = () => {
    showHow(!installPrompt.value);
    installPrompt.value?.prompt();
    installPrompt.value = null; // It can be used only once.
  };
  const backUp = async () => {
    await download(await makeBackup(), ".json");
    changeSettings({ backedUpAt: Date.now() });
  };
  return (
    <>
      <small>{t(isAtRisk.value ? "backup.at_risk" : "backup.hint")}</small>
      <small data-backup-age>{backedUpAt ? t("backup.age", { days }) : t("backup.never")}</small>
      <div class="buttons">
        <Button action="back-up" label={t("backup.export")} onClick={() => work.run(backUp)} />
        {canInstall && <Button action="install" label={t("install.button")} onClick={install} />}
        {children}
      </div>
      {isShowingHow && <p role="status">{t(isAppleDevice ? "install.apple" : "install.menu")}</p>}
      {work.status}
    </>
  );
}
