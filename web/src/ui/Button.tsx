import type { ButtonHTMLAttributes } from "preact";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "action" | "ref"> {
  /** Names the button for styles and tests, as `data-action`. */
  action: string;
  /** The text. Anything richer goes in `children`. */
  label?: string;
  /** Highlights the likeliest next step. */
  isLoud?: boolean;
}

/** Any other attribute is passed on, and `class` replaces the usual look. */
export function Button({ action, label, isLoud, children, ...rest }: ButtonProps) {
  const attributes = { "data-action": action, "data-loud": isLoud || undefined, ...rest };
  return (
    <button type="button" class="small" {...attributes}>
      {label ?? children}
    </button>
  );
}
