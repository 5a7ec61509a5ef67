import { release } from "../python/release";
import { isSaving } from "../storage";
import { Button, hasImportFailed } from "../ui";
import { t } from "../wording";

/** Chromium never asks again for a module that failed, unless the page is reloaded. */
async function retry(): Promise<void> {
  // The HTTP cache may hold the failure too.
  const refetch = (path: string) => fetch(path, { cache: "reload" }).then((file) => file.blob());
  const fetches = await Promise.allSettled(release.features.map(refetch));
  const isOnline = fetches.every(({ status }) => status === "fulfilled");
  if (isOnline && isSaving.value) location.reload();
  else hasImportFailed.value = false;
}

export function ImportFailed() {
  if (!hasImportFailed.value) return null;
  return (
    <p class="page-main card" role="alert">
      {t("app.part_failed")}
      <span>
        <Button action="retry" label={t("action.retry")} onClick={retry} />
      </span>
    </p>
  );
}
