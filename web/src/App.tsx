import { shownDialog } from "./controls/Dialog";
import { Help } from "./dialogs/Help";
import { Licences } from "./dialogs/Licences";
import { Menu } from "./dialogs/Menu";
import { SettingsDialog } from "./dialogs/Settings";
import { Setup } from "./dialogs/Setup";
import { snapshot } from "./game";
import { MyGames } from "./games/MyGames";
import { Open } from "./games/Open";
import { Live } from "./live/Live";
import { isFaceToFace } from "./modes/play";
import { Puzzles } from "./modes/puzzle/Puzzles";
import { viewOf } from "./modes/view";
import { Footer } from "./panels/Footer";
import { GameBoard } from "./panels/GameBoard";
import { Header } from "./panels/Header";
import { Announcer } from "./panels/Status";
import { SendMove, Share } from "./sharing/Share";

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
  const now = snapshot.value;
  const { Panel, board = {} } = viewOf(now);
  const ShownDialog = shownDialog.value && DIALOGS[shownDialog.value];
  return (
    <div
      class="app"
      data-mode={now.mode}
      data-face-to-face={isFaceToFace(now) || undefined}
      data-clock={now.setup.clock ? true : undefined}
    >
      <Header />
      <main>
        <GameBoard options={board} />
        <Panel now={now} />
        <Announcer />
      </main>
      <Footer />
      {ShownDialog && <ShownDialog />}
    </div>
  );
}
