import { useEffect, useMemo, useState } from "preact/hooks";
import { showBoard, visit } from "../../game/navigation";
import { discardGame, putOnBoard } from "../../game/stored-games";
import { hasHomeScreenStorage } from "../../offline/updates";
import { makeBackup } from "../../storage/backup";
import { askToPersist, type GameRow, isReadable } from "../../storage/database";
import { allRows, amendRow, newestRows } from "../../storage/games";
import { Button } from "../../ui/Button";
import { useDeletions } from "../../ui/Deletions";
import { download } from "../../ui/download";
import { FileButton } from "../../ui/fields";
import { Aside, Page } from "../../ui/Page";
import { t } from "../../wording";
import { GameList, PAGE, type RowActions } from "./GameList";
import { restore } from "./restore";
import { titleOf } from "./results";
import { Statistics } from "./Statistics";

export function MyGames() {
  const [stored, setStored] = useState<GameRow[] | null>(null);
  const [notice, setNotice] = useState("");
  const [noteDeletion, deletionNotice] = useDeletions();
  const readable = useMemo(() => stored?.filter(isReadable) ?? [], [stored]);
  const rows = useMemo(() => readable.filter(({ summary }) => !summary.is_chapter), [readable]);
  const unreadable = (stored?.length ?? 0) - readable.length;

  /** Does something to the database, and shows it as it then is. */
  async function change(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
      setStored(await allRows());
    } catch {
      setNotice(t("storage.not_saving"));
    }
  }

  useEffect(() => {
    askToPersist();
    void change(async () => {
      setStored(await newestRows(PAGE));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    });
  }, []);

  const actions: RowActions = {
    async open({ key }) {
      if (await putOnBoard(key)) showBoard();
      else await change(() => amendRow(key, { trouble: "stored.damaged" }));
    },
    rename: ({ key }, name) => change(() => amendRow(key, { name })),
    remove: (row) =>
      change(async () => {
        const undo = await discardGame(row.key);
        setNotice("");
        noteDeletion({ name: titleOf(row), undo: () => change(undo) });
      }),
  };
  const backUp = () =>
    change(async () => download(await makeBackup(), "application/json", ".json"));
  const restoreFrom = (file: File) => change(async () => setNotice(await restore(file)));
  const openButton = (
    <Button action="open" onClick={() => visit("open")}>
      {t("open.title")}
    </Button>
  );
  const side = (
    <>
      <Aside name="results" title={t("games.results")}>
        <Statistics summaries={rows.map(({ summary }) => summary)} />
      </Aside>
      <Aside name="backup" title={t("backup.title")}>
        <small>{t(hasHomeScreenStorage ? "offline.home_screen" : "backup.hint")}</small>
        <div class="buttons">
          <Button action="back-up" onClick={backUp}>
            {t("backup.export")}
          </Button>
          <FileButton name="backup" label={t("backup.restore")} onFile={restoreFrom} />
        </div>
      </Aside>
    </>
  );
  return (
    <Page title={t("games.title")} tools={openButton} side={side}>
      {unreadable > 0 && (
        <small class="warning">{t("games.unreadable", { count: unreadable })}</small>
      )}
      {rows.length > 0 && <GameList rows={rows} actions={actions} />}
      {stored && rows.length === 0 && <p>{t("games.none")}</p>}
      {notice ? (
        <p class="offer toast" role="status">
          {notice}
        </p>
      ) : (
        deletionNotice
      )}
    </Page>
  );
}
