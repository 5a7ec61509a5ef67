import { Button } from "./Button";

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
  hint: "M9.5 18h5M10.25 21h3.5M12 3a6 6 0 0 0-3.4 10.9c.6.5.9 1 .9 1.6h5c0-.6.3-1.1.9-1.6A6 6 0 0 0 12 3",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  review: "M4 4v16h16M7.5 15l3.5-5 3.5 3 4.5-6.5",
  moves: "M9 7h11M9 12h11M9 17h11M4.5 7v.01M4.5 12v.01M4.5 17v.01",
  analysis: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.25 15.25L20 20",
  explore: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M15.5 8.5l-2 5-5 2 2-5z",
  up: "M6.5 14.5l5.5-5.5 5.5 5.5",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  workshop: "M8.5 7.5L4 12l4.5 4.5M15.5 7.5L20 12l-4.5 4.5M13.25 5.5l-2.5 13",
  lab: "M9 4h6M10 4v6l-5 8.5a1 1 0 0 0 .9 1.5h12.2a1 1 0 0 0 .9-1.5L14 10V4M7.5 15h9",
  draw: "M6 9.5h12M6 14.5h12",
  edit: "M4.5 19.5l1-4.25L16 4.75 19.25 8 8.75 18.5zM14 6.75L17.25 10",
  delete: "M5 7h14M9.5 7V4.5h5V7M6.75 7l.75 12.5h9L17.25 7",
  clear: "M5 5h14v14H5zM9.5 9.5l5 5M14.5 9.5l-5 5",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v7.5h14V12",
  puzzles: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  replay: "M5.5 12a6.5 6.5 0 1 0 2.25-4.9M7.5 3.5v3.75h3.75",
  lesson: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13",
  profiles: "M12 4a3.75 3.75 0 1 0 0 7.5A3.75 3.75 0 0 0 12 4M5 20a7 5.5 0 0 1 14 0",
  friends:
    "M9 5.5a3.25 3.25 0 1 0 0 6.5 3.25 3.25 0 0 0 0-6.5M3 19.5a6 4.75 0 0 1 12 0M15.5 5.75a3.25 3.25 0 0 1 0 6M17.5 15.25c2 .75 3.5 2.25 3.5 4.25",
  open: "M3.5 18.5v-13h6l2 2.5h9v10.5z",
  new: "M12 5v14M5 12h14",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8z",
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

interface IconButtonProps {
  icon: IconName;
  label: string;
  action?: string;
  onClick(): void;
}

export function IconButton({ icon, label, action = icon, onClick }: IconButtonProps) {
  return (
    <Button class="icon-button" action={action} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </Button>
  );
}
