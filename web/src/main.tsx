import "./styles/index.css";
import { render } from "preact";
import { mirrorToDocument } from "./document";
import { begin, session } from "./game";
import { keepOffline, updateAtStart } from "./offline/updates";
import { App } from "./panels/App";
import { listenForShortcuts } from "./shortcuts";
import { unlockSoundOnGesture } from "./sound";
import { lastGame } from "./storage/games";

// support.ts takes the id away in a browser that cannot run the game.
const container = document.getElementById("app");

if (container) {
  begin();
  render(<App />, container);
  mirrorToDocument();
  listenForShortcuts();
  unlockSoundOnGesture();

  const hasTapped = () => session.queue.value.some(({ type }) => type !== "link");
  void updateAtStart(() => !lastGame()?.summary.unfinished && !hasTapped());
  // Not sooner, so that it does not compete with the engine's start.
  const stopWaiting = session.phase.subscribe(({ name }) => {
    if (name !== "running") return;
    stopWaiting();
    void keepOffline(session.files);
  });
}
