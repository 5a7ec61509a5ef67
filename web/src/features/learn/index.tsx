import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import { utcOffset } from "../../game/learning";
import { recallIfGrown } from "../../game/log";
import { page, visit } from "../../game/navigation";
import { EngineState } from "../../game/Status";
import { call } from "../../python/call";
import type { Overview } from "../../python/protocol";
import { profileName } from "../../storage";
import { Button, joinFacts, Page } from "../../ui";
import { t } from "../../wording";
import { Course } from "./Course";
import { Ladder } from "./Ladder";
import { Standing } from "./Standing";
import { Training } from "./Training";
import { loadThumbnails } from "./thumbnails";

export { Profiles } from "./Profiles";
export { Worksheet } from "./Worksheet";

const SECTIONS = { learn: Course, puzzles: Training, ladder: Ladder };
type Section = keyof typeof SECTIONS;
const REFRESH_MS = 300_000;

export function Learn() {
  const [overview, setOverview] = useState<Overview | null>(null);
  const section = page.value as Section;
  useEffect(() => {
    const refresh = async () => {
      await recallIfGrown();
      setOverview(await call("learn.progress", { utc_offset: utcOffset() }));
      await loadThumbnails();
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
    <Button action="worksheet" label={t("worksheet.title")} onClick={() => visit("worksheet")} />
  );
  return (
    <Page
      title={joinFacts([t("place.learn"), profileName()])}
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
      {overview ? <Shown overview={overview} /> : <EngineState />}
    </Page>
  );
}
