import { useRef, useState } from "preact/hooks";
import { t } from "../wording";
import { Button } from "./Button";

/** Deletes the thing with that name, by `work`, which returns the way to bring it back. */
export type Remove = (name: string, work: () => Promise<() => unknown>) => Promise<void>;

/** Gives the way to delete, and the notice that offers to undo each deletion, the last first. */
export function useDeletions(onChange: () => unknown, look = "offer toast card") {
  const [deletions, setDeletions] = useState<Array<{ name: string; undo(): unknown }>>([]);
  const isBusy = useRef(false);
  const last = deletions.at(-1);

  const remove: Remove = async (name, work) => {
    if (isBusy.current) return; // A second press finds the thing still on the screen.
    isBusy.current = true;
    try {
      const undo = await work();
      setDeletions((earlier) => [...earlier, { name, undo }]);
      await onChange();
    } finally {
      isBusy.current = false;
    }
  };
  const undo = async () => {
    setDeletions(deletions.slice(0, -1));
    await last?.undo();
    onChange();
  };
  const notice = last && (
    <p class={look} role="status">
      <span>{t("deleted.notice", { name: last.name })}</span>
      <Button action="undo-delete" onClick={undo}>
        {t("deleted.undo")}
      </Button>
    </p>
  );
  return [remove, notice] as const;
}
