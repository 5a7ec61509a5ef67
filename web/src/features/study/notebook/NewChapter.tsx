import { useEffect, useRef, useState } from "preact/hooks";
import { snapshot } from "../../../game/game";
import type { Work } from "../../../game/work";
import { release } from "../../../python/release";
import { current } from "../../../storage/current";
import { newToken } from "../../../storage/local";
import { Button } from "../../../ui/Button";
import { Choice, Select } from "../../../ui/fields";
import { t } from "../../../wording";
import { createChapter, type Start, type Study } from "./chapters";

/** The form for a study's next chapter. Without a `study`, it also asks for a new study's name. */
export function NewChapter(props: { study?: Study; run: Work["run"]; close(): void }) {
  const { study, run, close } = props;
  const summary = current.value?.saved.summary;
  const choices: Array<Start["holds"]> = summary ? ["nothing", "tree", "line"] : ["nothing"];
  const [holds, setHolds] = useState<Start["holds"]>(
    summary && !summary.is_chapter ? "tree" : "nothing",
  );
  const [rule, setRule] = useState(
    study?.chapters.at(-1)?.row.summary.rule ?? snapshot.value.setup.rule,
  );

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const typed = (name: string) => `${fields.get(name) ?? ""}`.trim();
    close();
    const owner = study ?? { id: newToken(), name: typed("study") };
    void run(() => createChapter({ holds, rule }, owner, typed("chapter")));
  }

  return (
    <form ref={form} class="new-chapter stack card" onSubmit={onSubmit}>
      {!study && <NameInput name="study" />}
      <NameInput name="chapter" />
      {summary && (
        <Choice
          name="holds"
          legend={t("notebook.holds")}
          options={choices}
          value={holds}
          label={(option) => t(`notebook.holds.${option}`)}
          onChange={(option) => setHolds(option)}
        />
      )}
      <div class="buttons">
        {holds === "nothing" && (
          <Select
            name="rule"
            title={t("setup.rule")}
            options={release.defaults.rules.map((choice) => choice.rule)}
            value={rule}
            label={(option) => t(`rule.${option}.short`)}
            onChange={(option) => setRule(option)}
          />
        )}
        <button type="submit" class="small" data-action="create" data-loud>
          {t("notebook.create")}
        </button>
        <Button action="cancel-chapter" onClick={close}>
          {t("action.cancel")}
        </Button>
      </div>
    </form>
  );
}

function NameInput({ name }: { name: "study" | "chapter" }) {
  const label = t(`notebook.${name}`);
  return <input name={name} maxLength={80} aria-label={label} placeholder={label} />;
}
