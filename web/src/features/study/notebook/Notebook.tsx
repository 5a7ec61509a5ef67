import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeSetup } from "../../../game/describe";
import { isVisible } from "../../../game/pondering";
import { EngineState } from "../../../game/Status";
import { discardGames } from "../../../game/stored-games";
import { useWork } from "../../../game/work";
import { relabel } from "../../../storage/current";
import { Button } from "../../../ui/Button";
import { type Remove, useDeletions } from "../../../ui/Deletions";
import { FileButton } from "../../../ui/fields";
import { IconButton } from "../../../ui/Icon";
import { Named } from "../../../ui/Named";
import { Aside, Page } from "../../../ui/Page";
import { type Key, t } from "../../../wording";
import * as notebook from "./chapters";
import { NewChapter } from "./NewChapter";

export function Notebook() {
  /** The id of the study that is getting a chapter, or null for a new study. */
  const [adding, setAdding] = useState<string | null>();
  const [remove, deletionNotice] = useDeletions(notebook.refresh);
  const { run, status } = useWork();
  // More positions may have come due while the tab was hidden.
  useEffect(() => void (isVisible.value && notebook.refresh()), [isVisible.value]);
  const close = () => setAdding(undefined);
  const side = (
    <Aside name="notebook" title={t("notebook.about")}>
      {t("notebook.hint")}
    </Aside>
  );
  return (
    <Page title={t("notebook.title")} side={side}>
      <div class="buttons">
        <Button action="new-study" onClick={() => setAdding(null)}>
          {t("notebook.new")}
        </Button>
        <FileButton
          name="study-file"
          label={t("notebook.import")}
          onFile={(file) => run((options) => notebook.importStudy(file, options))}
        />
      </div>
      {adding === null && <NewChapter run={run} close={close} />}
      <EngineState />
      {status}
      {notebook.studies.value?.length === 0 && adding !== null && <p>{t("notebook.none")}</p>}
      {notebook.studies.value?.map((study) => (
        <Study key={study.id} study={study} remove={remove}>
          {adding === study.id ? (
            <NewChapter study={study} run={run} close={close} />
          ) : (
            <div class="buttons">
              <Button action="add-chapter" onClick={() => setAdding(study.id)}>
                {t("notebook.add")}
              </Button>
              <Button
                action="export-study"
                onClick={() => run((options) => notebook.exportStudy(study, options))}
              >
                {t("notebook.export")}
              </Button>
              <Button
                action="export-page"
                onClick={() => run((options) => notebook.exportPage(study, options))}
              >
                {t("notebook.page")}
              </Button>
            </div>
          )}
        </Study>
      ))}
      {deletionNotice}
    </Page>
  );
}

function Study(props: { study: notebook.Study; remove: Remove; children: ComponentChildren }) {
  const { study, remove, children } = props;
  return (
    <section class="list study">
      <Named
        name={study.name}
        hint={study.label}
        rename={(name) => notebook.arrange(study, name)}
        remove={() => remove(study.label, () => discardGames(notebook.keysOf(study)))}
      >
        <h3 class="row">{study.label}</h3>
      </Named>
      {study.chapters.map(({ key, name, row, due }, index) => (
        <Named
          key={key}
          name={name}
          rename={(typed) => relabel(key, { name: typed }).then(notebook.refresh)}
          remove={() => remove(name, () => discardGames([key]))}
        >
          <button
            type="button"
            class="row"
            data-action="open-chapter"
            onClick={() => notebook.openChapter(key)}
          >
            <span>{name}</span>
            <span class="result warning">{due > 0 && t("study.due", { count: due })}</span>
            <small>{row.trouble ? t(row.trouble as Key) : describeSetup(row.summary)}</small>
          </button>
          {index > 0 && (
            <IconButton
              icon="up"
              action="move-up"
              label={t("notebook.move_up")}
              onClick={() => notebook.moveUp(study, key)}
            />
          )}
        </Named>
      ))}
      {children}
    </section>
  );
}
