import { useEffect, useMemo, useState } from "preact/hooks";
import { showBoard, visit } from "../../game/navigation";
import { Safekeeping } from "../../game/Safekeeping";
import { discardGames, putOnBoard } from "../../game/stored-games";
import { call } from "../../python/call";
import {
  allRows,
  type GameRow,
  newestRows,
  protectWork,
  relabel,
  unfinishedRestore,
  unreadable,
} from "../../storage";
import { wasUpgraded } from "../../storage/upgrade";
import { Aside, Button, FileButton, Page, useDeletions } from "../../ui";
import { t } from "../../wording";
import { seriesByTag } from "../online/start";
import { GameList, PAGE, type RowActions } from "./GameList";
import { useRestore } from "./restoring";
import { titleOf } from "./results";
import { Statistics } from "./Statistics";

function isListed({ name, summary }: GameRow): boolean {
  return !summary.is_chapter && (name !== "" || !summary.is_blank);
}

export function MyGames() {
  const [stored, setStored] = useState<GameRow[] | null>(null);
  const refresh = async () => setStored(await allRows());
  const [remove, deletionNotice] = useDeletions(refresh);
  const restoring = useRestore(refresh);
  const rows = useMemo(() => stored?.filter(isListed) ?? [], [stored]);
  const damaged = Object.values(unreadable.value).reduce((sum, count) => sum + count, 0);

  useEffect(() => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    void newestRows(PAGE)
      .then(setStored)
      .then(painted)
      .finally(refresh)
      .catch(() => {});
  }, [seriesByTag.value, wasUpgraded.value]);
  useEffect(() => void (stored?.length && protectWork()), [stored]);

  const actions: RowActions = {
    open: async ({ key }) => ((await putOnBoard(key)) ? showBoard() : refresh()),
    rename: ({ key }, name) => relabel(key, { name }).then(refresh),
    remove: (row) => remove(titleOf(row), () => discardGames([row.key])),
  };
  const record = () => call("record.begin", {}).then(showBoard);
  const tools = (
    <div class="buttons">
      <Button action="insights" label={t("insights.title")} onClick={() => visit("insights")} />
      <Button action="record" label={t("record.title")} onClick={record} />
      <Button action="open" label={t("open.title")} onClick={() => visit("open")} />
    </div>
  );
  const side = (
    <>
      {rows.some(({ summary }) => summary.score) && (
        <Aside name="results" title={t("games.results")}>
          <Statistics summaries={rows.map(({ summary }) => summary)} />
        </Aside>
      )}
      <Aside name="backup" title={t("backup.title")}>
        <Safekeeping>
          <FileButton name="backup" label={t("backup.restore")} onFile={restoring.restore} />
        </Safekeeping>
      </Aside>
    </>
  );
  return (
    <Page title={t("games.title")} side={side}>
      {tools}
      {unfinishedRestore.value && <p class="warning">{t("backup.unfinished.hint")}</p>}
      {restoring.status}
      {damaged > 0 && <small class="warning">{t("games.unreadable", { count: damaged })}</small>}
      {rows.length > 0 && <GameList rows={rows} actions={actions} />}
      {stored && rows.length === 0 && <p>{t("games.none")}</p>}
      {deletionNotice}
    </Page>
  );
}
