import { signal } from "@preact/signals";
import { displaced, resume } from "../game/game";
import { page, visit } from "../game/navigation";
import { putOnBoard } from "../game/stored-games";
import { applyUpdate, isFirstVisit, offlineState } from "../offline/updates";
import { isAtRisk, isSaving, laterCopy, unfinishedRestore } from "../storage";
import { isBlocked } from "../storage/database";
import { read, scoped, write } from "../storage/local";
import { Button, Icon, openDialog } from "../ui";
import { type Key, t } from "../wording";

const READING_MS = 15_000;
const TOLD_OF_RISK = scoped("gomoku:told-of-risk");

const isOfflineNews = signal(isFirstVisit);
const isRiskNews = signal(!read(TOLD_OF_RISK));

offlineState.subscribe((state) => {
  if (state === "ready") setTimeout(() => (isOfflineNews.value = false), READING_MS);
});

/** One quiet line, with the most pressing notice. */
export function Footer() {
  return (
    <footer class="footer inline note" aria-live="polite">
      <Line />
    </footer>
  );
}

function Line() {
  const [game, later] = page.value ? [] : [displaced.value?.game, laterCopy.value];
  const back = game && <Link action="back" onClick={() => resume(game)} />;
  if (isBlocked.value) return <span class="warning">{t("storage.other_tab")}</span>;
  // This comes before an update, which reloads the page and would lose what is not saved.
  if (!isSaving.value) {
    return (
      <>
        <span class="warning">{t("storage.not_saving")}</span>
        {back || <Link action="keep_safe" onClick={() => openDialog("safekeeping")} />}
      </>
    );
  }
  const offer = (text: Key, action: LinkAction, onClick: () => unknown) => (
    <>
      {t(text)}
      <Link action={action} onClick={onClick} />
    </>
  );
  if (later) return offer("storage.later_copy", "open_later", () => putOnBoard(later));
  if (game) return offer("status.set_aside", "back", () => resume(game));
  if (unfinishedRestore.value && page.value !== "games") {
    return offer("backup.unfinished", "restore_again", () => visit("games"));
  }
  if (applyUpdate.value) return offer("offline.update_ready", "update", applyUpdate.value);
  if (isAtRisk.value && isRiskNews.value) {
    write(TOLD_OF_RISK, "1");
    return offer("storage.at_risk", "keep_safe", () => {
      isRiskNews.value = false;
      openDialog("safekeeping");
    });
  }
  if (offlineState.value !== "ready" || !isOfflineNews.value) return null;
  return (
    <>
      <Icon name="check" />
      {t("offline.ready")}
    </>
  );
}

type LinkAction = "back" | "update" | "keep_safe" | "open_later" | "restore_again";

function Link({ action, onClick }: { action: LinkAction; onClick(): unknown }) {
  return <Button class="link" action={action} label={t(`action.${action}`)} onClick={onClick} />;
}
