import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import { newGame } from "../../game/game";
import { utcOffset } from "../../game/learning";
import { recallIfGrown } from "../../game/log";
import { page, showBoard, visit } from "../../game/navigation";
import { EngineState } from "../../game/Status";
import { call } from "../../python/call";
import type { MatchSetup, Overview } from "../../python/protocol";
import { profileName } from "../../storage";
import { Button, Page } from "../../ui";
import { t } from "../../wording";
import { Course } from "./Course";
import { Ladder } from "./Ladder";
import { Standing } from "./Standing";
import { Training } from "./Training";

export { Profiles } from "./Profiles";

const SECTIONS = { learn: Course, puzzles: Training, ladder: Ladder };
type Section = keyof typeof SECTIONS;
const REFRESH_MS = 300_000;

function startGame(setup: MatchSetup): void {
  newGame(setup);
  showBoard();
}

export function Learn() {
  const [overview, setOverview] = useState<Overview | null>(null);
  const section = page.value as Section;
  useEffect(() => {
    const refresh = async () => {
      await recallIfGrown();
      setOverview(await call("learn.progress", { utc_offset: utcOffset() }));
    };
    void refresh();
    // The daily puzzle and what is due change with the date, while the page stays open.
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [section]);
  const Shown = SECTIONS[section];
  const tools = (
    <Button action="profiles" onClick={() => visit("profiles")}>
      <span class="name">{profileName() || t("profiles.title")}</span>
    </Button>
  );
  return (
    <Page
      title={t("place.learn")}
      tools={tools}
      side={overview && <Standing overview={overview} />}
    >
      <nav aria-label={t("place.learn")}>
        {(Object.keys(SECTIONS) as Section[]).map((name) => (
          <button
            key={name}
            type="button"
            data-action={`section-${name}`}
            aria-current={name === section || undefined}
            onClick={() => visit(name)}
          >
            {t(`learn.section.${name}`)}
          </button>
        ))}
      </nav>
      {overview ? <Shown overview={overview} start={startGame} /> : <EngineState />}
    </Page>
  );
}
