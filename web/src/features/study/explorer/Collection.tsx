import { useEffect } from "preact/hooks";
import { send } from "../../../game/game";
import { visit } from "../../../game/navigation";
import { filesToImport } from "../../../game/opening-files";
import { EngineState } from "../../../game/Status";
import { useWork } from "../../../game/work";
import { changeSettings, settings } from "../../../storage/settings";
import { Button } from "../../../ui/Button";
import { useDeletions } from "../../../ui/Deletions";
import { FileButton } from "../../../ui/fields";
import { IconButton } from "../../../ui/Icon";
import { Aside, Page } from "../../../ui/Page";
import { describeRefusal, sentences, t } from "../../../wording";
import * as collection from "./imports";

export function Collection() {
  const [remove, deletionNotice] = useDeletions(collection.listImports);
  // An import would hold the AI back, so it stops with this page, and can be taken up again.
  const work = useWork(t("collection.working"));
  const [isImporting, imports] = [work.isRunning, collection.imports.value];
  const importFiles = (files: File[]) =>
    work.run((options) => collection.importFiles(files, options));
  useEffect(() => void (isImporting || collection.listImports()), [isImporting]);
  useEffect(() => {
    if (filesToImport.value.length === 0) return;
    void importFiles(filesToImport.value);
    filesToImport.value = [];
  }, [filesToImport.value]);

  function explore() {
    changeSettings({ explorer: "games" });
    visit("study");
    send({ type: "tab", tab: "explore", keeps_analysis: false });
  }

  const exploreButton = imports.length > 0 && !isImporting && (
    <Button action="explore" isLoud onClick={explore}>
      {t("collection.explore")}
    </Button>
  );
  return (
    <Page title={t("collection.title")} tools={exploreButton} side={<Side />}>
      {!isImporting && (
        <div class="buttons">
          <FileButton
            name="games"
            label={t("collection.choose")}
            takesMany
            onFile={(_, files) => importFiles(files)}
          />
        </div>
      )}
      {work.status}
      <EngineState />
      <Report isImporting={isImporting} />
      {!isImporting && <Stopped resume={importFiles} />}
      {imports.length === 0 && !collection.run.value && <p>{t("explore.empty")}</p>}
      <section class="list">
        {imports.map(({ id, label, games: count }) => (
          <div key={id} class="game">
            <p class="row">
              <span>{label}</span>
              <span class="result">{t("collection.games", { count })}</span>
            </p>
            {!isImporting && (
              <IconButton
                icon="delete"
                action="remove"
                label={t("collection.remove")}
                onClick={() => remove(label, () => collection.removeImport(id))}
              />
            )}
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
  if (!collection.run.value) return null;
  const { added, known, skipped, bad, isDone } = collection.run.value;
  return (
    <>
      <p role="status" aria-busy={isImporting} data-imported={isDone || undefined}>
        {t("collection.counts", { added, known, bad: skipped })}
      </p>
      {skipped > 0 && (
        <details class="skipped" open={added + known === 0}>
          <summary>{t("collection.skipped")}</summary>
          {bad.map(({ file, refusal }) => (
            <small>{[file, describeRefusal(refusal)].filter(Boolean).join(" · ")}</small>
          ))}
          {skipped > bad.length && <p>{t("collection.skipped.first", { count: bad.length })}</p>}
        </details>
      )}
    </>
  );
}

function Stopped({ resume }: { resume(files: File[]): void }) {
  const { importId, importName: name, importRead: read } = settings.value;
  const run = collection.run.value;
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
