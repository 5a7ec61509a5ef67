import { effect } from "@preact/signals";
import { recall } from "../../game/game";
import { BackupError, restoreBackup } from "../../storage/backup";
import { t } from "../../wording";
import { fileNotice, openedBackup } from "./import";

/** Returns what came of it, in words. */
export async function restore(file: Blob): Promise<string> {
  try {
    const counts = await restoreBackup(await file.text());
    void recall();
    return t("backup.restored", counts);
  } catch (error) {
    return t(error instanceof BackupError ? error.code : "storage.not_saving");
  }
}

effect(() => {
  const file = openedBackup.value;
  if (file) void restore(file).then((notice) => (fileNotice.value = notice));
});
