import { useRef, useState } from "preact/hooks";
import { t } from "../wording";
import { Button } from "./Button";

/** Runs `work`, which deletes something and returns its undo. `name` is shown in the notice. */
export type Remove = (name: string, work: () => Promise<() => unknown>) => Promise<void>;

/** Returns a `Remove` function, and a notice that offers to undo the deletions, the last first. */
export function useDeletions(onChange: () => unknown, look = "offer toast card") {
  const [deletions, setDeletions] = useState<Array<{ name: string; undo(): unknown }>>([]);
  const isBusy = useRef(false);
  const last = deletions.at(-1);

  const remove: Remove = async (name, work) => {
    if (isBusy.current) return; // Ignores the second click of a double-click.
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
      <Button action="undo-delete" label={t("deleted.undo")} onClick={undo} />
    </p>
  );
  return [remove, notice] as const;
}
