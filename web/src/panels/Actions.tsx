import { openDialog } from "../controls/Dialog";
import { Icon, type IconName } from "../controls/Icon";
import { modeOf } from "../describe";
import type { Action } from "../engine/protocol";
import { act, can, newGame, snapshot } from "../game";
import { t } from "../wording";

/** The one action, beside Undo and Redo, that the moment calls for. The menu has the rest. */
function thirdAction(): Action & IconName {
  const { terms, awaiting, ending } = snapshot.value;
  if (ending) return "review";
  if (awaiting === "resume" && can("resume")) return "resume";
  if (modeOf(terms) === "watch") return "pause";
  return modeOf(terms) === "live" ? "resign" : "hint";
}

/** Not on the second half of a double click: Done stands in the same place. */
function startAfresh({ detail: clicks }: MouseEvent): void {
  if (clicks < 2) newGame();
}

export function Actions() {
  return (
    <div class="actions">
      <ActionButton action="undo" />
      <ActionButton action="redo" />
      <ActionButton key="third" action={thirdAction()} />
      <MenuButton />
      <button type="button" class="primary" data-action="new" onClick={startAfresh}>
        {t("action.new")}
      </button>
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  action: string;
  label: string;
  isDisabled?: boolean;
  isPressed?: boolean;
  onClick(): unknown;
}

/** Marked, not made, disabled: a disabled button would drop the keyboard's focus. */
export function ToolButton({ icon, action, label, isDisabled, isPressed, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="action"
      data-action={action}
      aria-disabled={isDisabled ?? false}
      aria-pressed={isPressed}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function ActionButton(props: { action: Action & IconName; label?: string; side?: "far" }) {
  const { action, label, side } = props;
  const isSecondHint =
    action === "hint" && snapshot.value.advice?.phrases[0]?.code.startsWith("idea.");
  return (
    <ToolButton
      icon={action}
      action={side ? `${side}-${action}` : action}
      label={label ?? t(isSecondHint ? "action.show_move" : `action.${action}`)}
      isDisabled={!can(action)}
      onClick={() => act(action)}
    />
  );
}

export function MenuButton() {
  return (
    <ToolButton
      icon="menu"
      action="menu"
      label={t("menu.title")}
      onClick={() => openDialog("menu")}
    />
  );
}

export function LeaveButton() {
  return (
    <button type="button" class="primary" data-action="leave" onClick={() => act("leave")}>
      {t("action.leave")}
    </button>
  );
}
