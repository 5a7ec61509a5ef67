import { Button } from "./Button";

interface OfferProps {
  title: string;
  hint?: string;
  action: string;
  label: string;
  /** Without it, there is no button. */
  onClick?(): unknown;
  [data: `data-${string}`]: unknown;
}

/** Something to start: its name, a line about it, and its button. */
export function Offer({ title, hint, action, label, onClick, ...data }: OfferProps) {
  return (
    <div class="row" {...data}>
      <span>
        <strong>{title}</strong>
        <small>{hint}</small>
      </span>
      {onClick && <Button action={action} label={label} onClick={onClick} />}
    </div>
  );
}
