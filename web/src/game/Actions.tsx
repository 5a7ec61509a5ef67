import type { Action } from "../python/protocol";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { t } from "../wording";
import { act, can, inMode, snapshot } from "./game";

interface ToolProps {
  icon: IconName;
  action: string;
  label: string;
  isDisabled?: boolean;
  isPressed?: boolean;
  onClick(): unknown;
}

/** It uses `aria-disabled`, since a really disabled button would lose the keyboard's focus. */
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

function isSuggested(action: string): boolean {
  return inMode("play")?.suggested === action;
}

/** A button that is shown only while its action can be taken. */
export function SmallAction({ action, label }: { action: Action; label?: string }) {
  if (!can(action)) return null;
  return (
    <Button action={action} isLoud={isSuggested(action)} onClick={() => act(action)}>
      {label ?? t(`action.${action}`)}
    </Button>
  );
}
