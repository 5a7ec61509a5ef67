import { Icon } from "../controls/Icon";
import { applyUpdate, offlineState } from "../offline/updates";
import { isSaving } from "../storage/current";
import { t } from "../wording";

/** One quiet line about the app itself. */
export function Footer() {
  return (
    <footer class="footer" aria-live="polite">
      <Line />
    </footer>
  );
}

function Line() {
  // An update reloads the page, so it is not offered while that would lose the game.
  if (!isSaving.value) return <span class="warning">{t("storage.not_saving")}</span>;
  if (applyUpdate.value) {
    return (
      <>
        {t("offline.update_ready")}
        <button type="button" class="link" data-action="update" onClick={applyUpdate.value}>
          {t("action.update")}
        </button>
      </>
    );
  }
  if (offlineState.value !== "ready") return null;
  return (
    <>
      <Icon name="check" />
      {t("offline.ready")}
    </>
  );
}
