import type { Action } from "../engine/protocol";
import { act, newGame, snapshot } from "../game";
import { t } from "../wording";
import { modeOf } from "./describe";
import { Icon } from "./Icon";

export function Actions() {
  const { terms, awaiting, has_passing } = snapshot.value;
  const stopping = modeOf(terms) === "watch" ? "pause" : "resign";
  return (
    <div class="actions">
      <ActionButton action="undo" />
      <ActionButton action="redo" />
      {has_passing && <ActionButton action="pass" />}
      <ActionButton key="stop" action={awaiting === "resume" ? "resume" : stopping} />
      <button type="button" class="primary" data-action="new" onClick={() => newGame()}>
        {t("action.new")}
      </button>
    </div>
  );
}

/** Marked, not made, disabled: a disabled button would drop the keyboard's focus. */
export function ActionButton({ action, side }: { action: Action; side?: "far" }) {
  return (
    <button
      type="button"
      class="action"
      data-action={side ? `${side}-${action}` : action}
      aria-disabled={!snapshot.value.actions.includes(action)}
      onClick={() => act(action)}
    >
      <Icon name={action} />
      {t(`action.${action}`)}
    </button>
  );
}
