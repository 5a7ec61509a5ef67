import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { extras } from "./bridge/extras";
import { startPool } from "./bridge/pool";
import { mirrorToDocument } from "./document";
import { keepKeyboardFocus } from "./focus";
import { begin, session } from "./game";
import { listenForFiles } from "./games/import";
import { listenForLinks } from "./links";
import { isReply, ReplyRelay } from "./live/ReplyRelay";
import { keepHistoryInStep } from "./navigation";
import { keepOffline, updateAtStart } from "./offline/updates";
import { fetchAllParts } from "./parts";
import { ignoreStrayPresses } from "./presses";
import { listenForShortcuts } from "./shortcuts";
import { unlockSoundOnGesture } from "./sound";
import { lastCopy } from "./storage/current";

// support.ts takes the id away in a browser that cannot run the game.
const container = document.getElementById("app");

if (container && isReply(location.hash)) {
  render(<ReplyRelay />, container);
  mirrorToDocument();
} else if (container) {
  begin();
  listenForLinks();
  keepHistoryInStep();
  startPool(session);
  render(<App />, container);
  mirrorToDocument();
  listenForShortcuts();
  ignoreStrayPresses();
  keepKeyboardFocus(container);
  listenForFiles();
  unlockSoundOnGesture();

  const hasTapped = () => session.queue.value.some(({ type }) => type === "play");
  const isMidGame = lastCopy()?.saved.summary?.result === null || location.hash.includes("invite=");
  void updateAtStart(() => !isMidGame && !hasTapped());
  // Not sooner, so that they do not compete with the engine's start.
  const stopWaiting = session.phase.subscribe(({ name }) => {
    if (name !== "running") return;
    stopWaiting();
    void Promise.all([extras.load(), fetchAllParts()]).then(() => keepOffline(session.files));
  });
}
