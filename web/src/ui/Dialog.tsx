import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../wording";
import { IconButton } from "./Icon";

export type DialogName =
  | "setup"
  | "watch"
  | "settings"
  | "help"
  | "licences"
  | "menu"
  | "leave"
  | "share"
  | "send"
  | "live"
  | "online"
  | "safekeeping";

export const shownDialog = signal<DialogName | null>(null);

/** Closing it natively returns the focus to the button that opened it. */
export function closeDialog(): void {
  document.querySelector("dialog")?.close();
  shownDialog.value = null;
}

export function openDialog(name: DialogName): void {
  closeDialog();
  shownDialog.value = name;
}

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** Stays in view while the rest scrolls. */
  footer?: ComponentChildren;
}

export function Dialog({ title, children, footer }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's click on the backdrop
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onPointerDown={({ target }) => (pressed.current = target)}
      // A selection dragged out of a field also ends in a click on the backdrop.
      onClick={({ target }) =>
        target === dialog.current && pressed.current === target && closeDialog()
      }
    >
      <div class="dialog-head row">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label={t("action.close")} onClick={closeDialog} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot stack">{footer}</div>}
    </dialog>
  );
}
