import { useEffect, useRef, useState } from "preact/hooks";
import { snapshot } from "../../../game/game";
import type { NewChapter as Wish } from "../../../python/protocol";
import { release } from "../../../python/release";
import { currentCopy } from "../../../storage/current";
import type { GameRow } from "../../../storage/database";
import { Button } from "../../../ui/Button";
import { Choice, Select } from "../../../ui/fields";
import { t } from "../../../wording";
import { createChapter } from "./chapters";

/** It goes `after` a study's last chapter. Without that, it asks for the name of a new study. */
export function NewChapter({ after, close }: { after?: GameRow; close(): void }) {
  const study = after && (after.chapter?.study ?? "");
  const summary = currentCopy()?.saved.summary;
  const choices: Array<Wish["holds"]> = summary ? ["nothing", "tree", "line"] : ["nothing"];
  const [holds, setHolds] = useState<Wish["holds"]>(
    summary && !summary.is_chapter ? "tree" : "nothing",
  );
  const [rule, setRule] = useState(after?.summary.rule ?? snapshot.value.setup.rule);

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const typed = (name: string) => `${fields.get(name) ?? ""}`.trim();
    close();
    void createChapter({ holds, rule }, study ?? typed("study"), typed("chapter"));
  }

  return (
    <form ref={form} class="new-chapter" onSubmit={onSubmit}>
      {!after && <NameInput name="study" />}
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
