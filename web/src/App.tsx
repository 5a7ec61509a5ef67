import { Board } from "./board/Board";
import { shownDialog } from "./controls/Dialog";
import { modeOf } from "./describe";
import { Help } from "./dialogs/Help";
import { Licences } from "./dialogs/Licences";
import { Menu } from "./dialogs/Menu";
import { SettingsDialog } from "./dialogs/Settings";
import { Setup } from "./dialogs/Setup";
import { EditorPanel } from "./exercises/EditorPanel";
import { ProofPanel } from "./exercises/ProofPanel";
import { PuzzlePanel } from "./exercises/PuzzlePanel";
import { Puzzles } from "./exercises/Puzzles";
import { snapshot } from "./game";
import { MyGames } from "./library/MyGames";
import { Open } from "./library/Open";
import { Live } from "./live/Live";
import { Actions } from "./panels/Actions";
import { FarSide } from "./panels/FarSide";
import { Footer } from "./panels/Footer";
import { Header } from "./panels/Header";
import { PlayStatus } from "./panels/PlayStatus";
import { Seats } from "./panels/Seats";
import { Announcer } from "./panels/Status";
import { SendMove, Share } from "./sharing/Share";
import { settings } from "./storage/settings";
import { StudyPanel } from "./study/StudyPanel";

const DIALOGS = {
  setup: Setup,
  settings: SettingsDialog,
  help: Help,
  licences: Licences,
  menu: Menu,
  games: MyGames,
  puzzles: Puzzles,
  open: Open,
  share: Share,
  send: SendMove,
  live: Live,
};

export function App() {
  const { mode, terms, study, puzzle } = snapshot.value;
  const isFaceToFace =
    mode === "play" && settings.value.faceToFace && modeOf(terms) === "two_people";
  const ShownDialog = shownDialog.value && DIALOGS[shownDialog.value];
  return (
    <div
      class="app"
      data-mode={mode}
      data-face-to-face={isFaceToFace || undefined}
      data-clock={terms.clock ? true : undefined}
    >
      <Header />
      <main>
        <Board />
        {mode === "play" && (
          <>
            {isFaceToFace ? <FarSide /> : <Seats />}
            <PlayStatus />
            <Actions />
          </>
        )}
        {study && <StudyPanel study={study} />}
        {puzzle && <PuzzlePanel puzzle={puzzle} />}
        {mode === "proof" && <ProofPanel />}
        {mode === "edit" && <EditorPanel />}
        <Announcer />
      </main>
      <Footer />
      {ShownDialog && <ShownDialog />}
    </div>
  );
}
