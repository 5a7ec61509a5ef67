import { Board } from "../board/Board";
import { shownDialog } from "../dialogs/Dialog";
import { Help } from "../dialogs/Help";
import { Licences } from "../dialogs/Licences";
import { SettingsDialog } from "../dialogs/Settings";
import { Setup } from "../dialogs/Setup";
import { snapshot } from "../game";
import { settings } from "../storage/settings";
import { Actions } from "./Actions";
import { modeOf } from "./describe";
import { FarSide } from "./FarSide";
import { Footer } from "./Footer";
import { Header } from "./Header";
import { Seats } from "./Seats";
import { Announcer, Status } from "./Status";

const DIALOGS = { setup: Setup, settings: SettingsDialog, help: Help, licences: Licences };

export function App() {
  const isFaceToFace = settings.value.faceToFace && modeOf(snapshot.value.terms) === "two_people";
  const ShownDialog = shownDialog.value && DIALOGS[shownDialog.value];
  return (
    <div class="app" data-face-to-face={isFaceToFace || undefined}>
      <Header />
      <main>
        <Board />
        {isFaceToFace ? <FarSide /> : <Seats />}
        <Status />
        <Actions />
        <Announcer />
      </main>
      <Footer />
      {ShownDialog && <ShownDialog />}
    </div>
  );
}
