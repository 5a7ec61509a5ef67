import { useEffect } from "preact/hooks";
import { send, session } from "../../../game/game";
import { visit } from "../../../game/navigation";
import { EngineState } from "../../../game/Status";
import { changeSettings, settings } from "../../../storage/settings";
import { filesToImport } from "../../../storage/sources";
import { Button } from "../../../ui/Button";
import { useDeletions } from "../../../ui/Deletions";
import { FileButton } from "../../../ui/fields";
import { IconButton } from "../../../ui/Icon";
import { Aside, Page } from "../../../ui/Page";
import { Progress } from "../../../ui/Progress";
import { describeRefusal, sentences, t } from "../../../wording";
import { fileFault } from "../files";
import * as collection from "./imports";

const cancel = () => send({ type: "cancel" });

export function Collection() {
  const [noteDeletion, deletionNotice] = useDeletions();
  const [isImporting, imports] = [collection.isImporting.value, collection.imports.value];
  // An import would hold the AI back, so it stops with this page, and can be taken up again.
  useEffect(() => cancel, []);
  useEffect(() => void (isImporting || collection.listImports()), [isImporting]);
  useEffect(() => {
    if (filesToImport.value.length === 0) return;
    void collection.importFiles(filesToImport.value);
    filesToImport.value = [];
  }, [filesToImport.value]);

  function explore() {
    changeSettings({ explorer: "games" });
    visit("study");
    send({ type: "tab", tab: "explore", keeps_analysis: false });
  }

  const job = session.job.value;
  const exploreButton = imports.size > 0 && !isImporting && (
    <Button action="explore" isLoud onClick={explore}>
      {t("collection.explore")}
    </Button>
  );
  return (
    <Page title={t("collection.title")} tools={exploreButton} side={<Side />}>
      {isImporting ? (
        <Progress
          label={t("collection.working")}
          share={job?.kind === "import" ? job.progress : null}
          cancel={cancel}
        />
      ) : (
        <div class="buttons">
          <FileButton
            name="games"
            label={t("collection.choose")}
            takesMany
            onFile={(_, files) => collection.importFiles(files)}
          />
          <Button action="import-own" onClick={collection.importOwnGames}>
            {t("collection.own")}
          </Button>
        </div>
      )}
      <EngineState />
      {fileFault.value && (
        <p role="alert" class="warning">
          {fileFault.value}
        </p>
      )}
      <Report />
      {!isImporting && <Stopped />}
      {imports.size === 0 && !collection.run.value && <p>{t("explore.empty")}</p>}
      <section class="list">
        {[...imports].map(([name, count]) => (
          <div key={name} class="game">
            <p class="row">
              <span>{name}</span>
              <span class="result">{t("collection.games", { count })}</span>
            </p>
            {!isImporting && (
              <IconButton
                icon="delete"
                action="remove"
                label={t("collection.remove")}
                onClick={async () =>
                  noteDeletion({ name, undo: await collection.removeImport(name) })
                }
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

function Report() {
  if (!collection.run.value) return null;
  const { added, known, skipped, bad, isDone } = collection.run.value;
  return (
    <>
      <p role="status" aria-busy={collection.isImporting.value} data-imported={isDone || undefined}>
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

function Stopped() {
  const [run, stored] = [collection.run.value, collection.unfinished.value];
  const canGoOn = run?.id && !run.isDone;
  const { name, read = 0 } = canGoOn ? run : stored;
  if (!name) return null;
  return (
    <p class="offer">
      {sentences([
        t(read ? "collection.stopped" : "collection.stopped_early", { name, read }),
        canGoOn ? "" : t("collection.choose_again"),
      ])}
      {canGoOn && (
        <Button action="resume-import" onClick={() => collection.importFiles(run.files)}>
          {t("collection.resume")}
        </Button>
      )}
    </p>
  );
}
