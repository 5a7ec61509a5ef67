const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";

const PATHS = {
  undo: "M8.5 5.5l-4 4 4 4M4.5 9.5h10a4.75 4.75 0 0 1 0 9.5H10",
  redo: "M15.5 5.5l4 4-4 4M19.5 9.5h-10a4.75 4.75 0 0 0 0 9.5H14",
  pass: "M5.5 6l6 6-6 6M12.5 6l6 6-6 6",
  resign: "M6 20.5V4.5h12l-2.75 4 2.75 4H6",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5.5v13l10.5-6.5z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.75a2.5 2.5 0 1 1 3.6 2.25c-.7.4-1.1.8-1.1 1.6M12 16.75v.01",
  sound: `${SPEAKER}M15.5 9.25a4 4 0 0 1 0 5.5M18.25 6.75a7.5 7.5 0 0 1 0 10.5`,
  muted: `${SPEAKER}M16 9.75l4.5 4.5M20.5 9.75L16 14.25`,
  settings:
    "M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9.5 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  expand: "M7 10l5 5 5-5",
  check: "M5.5 12.5l4.5 4.5 8.5-9.5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  action: string;
  onClick(): void;
}) {
  const { icon, label, action, onClick } = props;
  return (
    <button
      type="button"
      class="icon-button"
      data-action={action}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
