import { useState } from "preact/hooks";
import { t } from "../wording";
import { Button } from "./Button";

export interface Deletion {
  name: string;
  undo(): unknown;
}

/** Gives the way to note a deletion, and the notice that offers to undo each, the last first. */
export function useDeletions(look = "offer toast") {
  const [deletions, setDeletions] = useState<Deletion[]>([]);
  const last = deletions.at(-1);
  const undo = () => {
    setDeletions(deletions.slice(0, -1));
    last?.undo();
  };
  const notice = last && (
    <p class={look} role="status">
      <span>{t("deleted.notice", { name: last.name })}</span>
      <Button action="undo-delete" onClick={undo}>
        {t("deleted.undo")}
      </Button>
    </p>
  );
  return [
    (deletion: Deletion) => setDeletions((earlier) => [...earlier, deletion]),
    notice,
  ] as const;
}
