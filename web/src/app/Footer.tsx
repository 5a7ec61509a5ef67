import { signal } from "@preact/signals";
import { resume, setAside } from "../game/game";
import { page } from "../game/navigation";
import { applyUpdate, isFirstVisit, offlineState } from "../offline/updates";
import { isSaving } from "../storage/current";
import { isBlocked } from "../storage/database";
import { Icon } from "../ui/Icon";
import { t } from "../wording";

const READING_MS = 15_000;

const isOfflineNews = signal(isFirstVisit);

offlineState.subscribe((state) => {
  if (state === "ready") setTimeout(() => (isOfflineNews.value = false), READING_MS);
});

/** One quiet line, with the most pressing notice. */
export function Footer() {
  return (
    <footer class="footer" aria-live="polite">
      <Line />
    </footer>
  );
}

function Line() {
  if (isBlocked.value) return <span class="warning">{t("storage.other_tab")}</span>;
  const game = page.value ? null : setAside.value?.game;
  if (game) return <Offer text={t("status.set_aside")} action="back" take={() => resume(game)} />;
  // An update reloads the page, so it is not offered while that would lose the game.
  if (!isSaving.value) return <span class="warning">{t("storage.not_saving")}</span>;
  if (applyUpdate.value) {
    return <Offer text={t("offline.update_ready")} action="update" take={applyUpdate.value} />;
  }
  if (offlineState.value !== "ready" || !isOfflineNews.value) return null;
  return (
    <>
      <Icon name="check" />
      {t("offline.ready")}
    </>
  );
}

function Offer(props: { text: string; action: "back" | "update"; take(): void }) {
  return (
    <>
      {props.text}
      <button type="button" class="link" data-action={props.action} onClick={props.take}>
        {t(`action.${props.action}`)}
      </button>
    </>
  );
}
