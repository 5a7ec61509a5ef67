import { isolate, t } from "../wording";

interface Props {
  action: string;
  game: { players: string[]; title: string; date: string; result?: string };
  number?: number;
  onClick(): void;
}

/** A line of a list of games from a file. */
export function GameButton({ action, game, number, onClick }: Props) {
  const { players, title, date, result } = game;
  const who = players.some(Boolean) && players.map((name) => isolate(name) || "?").join(" – ");
  return (
    <button type="button" class="row" data-action={action} onClick={onClick}>
      <span>
        {number && `${number}. `}
        {who || title || t("explore.unnamed")}
        <small>{[who && isolate(title), date].filter(Boolean).join(" · ")}</small>
      </span>
      <span class="result">{result}</span>
    </button>
  );
}
