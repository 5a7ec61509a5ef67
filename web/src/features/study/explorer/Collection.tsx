import { useEffect } from "preact/hooks";
import { visit } from "../../../game/navigation";
import { filesToImport } from "../../../game/opening-files";
import { EngineState } from "../../../game/Status";
import { useWork } from "../../../game/work";
import { changeSettings, settings } from "../../../storage";
import {
  Aside,
  Button,
  DeleteButton,
  FileButton,
  joinFacts,
  Page,
  useDeletions,
} from "../../../ui";
import { describeRefusal, sentences, t } from "../../../wording";
import { showExploreTab } from "./ExploreTab";
import { importFiles, imports, latestImport, listImports, removeImport } from "./imports";

export function Collection() {
  const [remove, deletionNotice] = useDeletions(listImports);
  // An import would hold the AI back, so it stops with this page, and can be taken up again.
  const work = useWork(t("collection.working"));
  const isImporting = work.isRunning;
  const start = (files: File[]) => work.run((options) => importFiles(files, options));
  useEffect(() => void (isImporting || listImports()), [isImporting]);
  useEffect(() => {
    if (filesToImport.value.length === 0) return;
    void start(filesToImport.value);
    filesToImport.value = [];
  }, [filesToImport.value]);

  function explore() {
    changeSettings({ explorer: "games" });
    visit("study");
    showExploreTab();
  }

  const exploreButton = imports.value.length > 0 && !isImporting && (
    <Button action="explore" isLoud label={t("collection.explore")} onClick={explore} />
  );
  return (
    <Page title={t("collection.title")} tools={exploreButton} side={<Side />}>
      {!isImporting && (
        <div class="buttons">
          <FileButton name="games" label={t("collection.choose")} onFiles={start} />
        </div>
      )}
      {work.status}
      <EngineState />
      <Report isImporting={isImporting} />
      {!isImporting && <Stopped resume={start} />}
      {imports.value.length === 0 && !latestImport.value && <p>{t("explore.empty")}</p>}
      <section class="list">
        {imports.value.map(({ id, label, games: count }) => (
          <div key={id} class="game">
            <p class="row">
              <span>{label}</span>
              <span class="result">{t("collection.games", { count })}</span>
            </p>
            {!isImporting && <DeleteButton onClick={() => remove(label, () => removeImport(id))} />}
          </div>
        ))}
      </section>
      {deletionNotice}
    </Page>
  );
}

function Side() {
  return (
    <Aside name="collection" title={t("collection.about")}>
      {t("collection.hint")}
      <label class="field-label">
        {t("collection.me")}
        <small>{t("collection.me.hint")}</small>
        <input
          name="me"
          value={settings.value.me}
          onInput={({ currentTarget }) => changeSettings({ me: currentTarget.value })}
        />
      </label>
    </Aside>
  );
}

function Report({ isImporting }: { isImporting: boolean }) {
  if (!latestImport.value) return null;
  const { added, known, skipped, bad, isDone } = latestImport.value;
  return (
    <>
      <p role="status" aria-busy={isImporting} data-imported={isDone || undefined}>
        {t("collection.counts", { added, known, bad: skipped })}
      </p>
      {skipped > 0 && (
        <details class="skipped" open={added + known === 0}>
          <summary>{t("collection.skipped")}</summary>
          {bad.map(({ file, refusal }) => (
            <small>{joinFacts([file, describeRefusal(refusal)])}</small>
          ))}
          {skipped > bad.length && <p>{t("collection.skipped.first", { count: bad.length })}</p>}
        </details>
      )}
    </>
  );
}

function Stopped({ resume }: { resume(files: File[]): void }) {
  const { importId, importName: name, importRead: read } = settings.value;
  const run = latestImport.value;
  const canGoOn = run && !run.isDone;
  if (!importId) return null;
  return (
    <p class="offer">
      {sentences([
        t(read ? "collection.stopped" : "collection.stopped_early", { name, read }),
        canGoOn ? "" : t("collection.choose_again"),
      ])}
      {canGoOn && (
        <Button action="resume-import" onClick={() => resume(run.files)}>
          {t("collection.resume")}
        </Button>
      )}
    </p>
  );
}
