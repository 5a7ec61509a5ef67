import type { Action } from "../bridge/protocol";
import { isSuggested } from "../controls/Button";
import { Icon, type IconName } from "../controls/Icon";
import { act, can, snapshot } from "../game";
import { t } from "../wording";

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
      data-loud={isSuggested(action) || undefined}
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

export function LeaveButton() {
  return (
    <button type="button" class="primary" data-action="leave" onClick={() => act("leave")}>
      {t("action.leave")}
    </button>
  );
}
