import type { Action } from "../python/protocol";
import { Button, Icon, type IconName } from "../ui";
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
    <Button
      class="action"
      action={action}
      isLoud={isSuggested(action)}
      aria-disabled={isDisabled ?? false}
      aria-pressed={isPressed}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </Button>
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
  const leave = () => act("leave");
  return <Button class="primary" action="leave" label={t("action.leave")} onClick={leave} />;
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
