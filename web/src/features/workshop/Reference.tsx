import { t } from "../../wording";

const NAMES = {
  choose: "def choose(board)",
  board: "board.turn, .stones, .size, .moves, .legal_points(), .after(point), .outcome()",
  nearby: "nearby(board)",
  shapes: "shapes(board, color)",
  threats: "threats(board, color)",
  evaluate: "evaluate(board)",
};

export function Reference({ modules }: { modules: string[] }) {
  return (
    <details class="reference">
      <summary>{t("workshop.reference")}</summary>
      <dl>
        {Object.entries(NAMES).map(([key, code]) => (
          <>
            <dt>
              <code>{code}</code>
            </dt>
            <dd>{t(`workshop.api.${key as keyof typeof NAMES}`)}</dd>
          </>
        ))}
      </dl>
      <p>{t("workshop.limits")}</p>
      <p>
        {t("workshop.modules")} <code>{modules.join(", ")}</code>
      </p>
      <p>{t("workshop.keys")}</p>
    </details>
  );
}
