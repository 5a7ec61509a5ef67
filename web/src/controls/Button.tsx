import type { ComponentChildren } from "preact";
import type { Action } from "../bridge/protocol";
import { act, can } from "../game";
import { t } from "../wording";

export function Button(props: { action: string; onClick(): unknown; children: ComponentChildren }) {
  return (
    <button type="button" class="small" data-action={props.action} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

/** There only while the action can be taken. */
export function SmallAction({ action, label }: { action: Action; label?: string }) {
  if (!can(action)) return null;
  return (
    <Button action={action} onClick={() => act(action)}>
      {label ?? t(`action.${action}`)}
    </Button>
  );
}
