import type { ComponentChildren } from "preact";

interface ButtonProps {
  action: string;
  /** For the likeliest next step. */
  isLoud?: boolean;
  onClick(event: Event): unknown;
  children: ComponentChildren;
}

export function Button({ action, isLoud, onClick, children }: ButtonProps) {
  return (
    <button
      type="button"
      class="small"
      data-action={action}
      data-loud={isLoud || undefined}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
