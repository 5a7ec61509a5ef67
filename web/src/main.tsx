import "./app/styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { mirrorToDocument } from "./app/document";
import { keepKeyboardFocus } from "./app/focus";
import { listenForLinks } from "./app/links";
import { fetchAllParts } from "./app/parts";
import { ignoreStrayPresses } from "./app/presses";
import { listenForShortcuts } from "./app/shortcuts";
import { listenForFiles } from "./features/games/import";
import { isReply, ReplyRelay } from "./features/live/ReplyRelay";
import { begin, session } from "./game/game";
import { keepHistoryInStep } from "./game/navigation";
import { unlockSoundOnGesture } from "./game/sound";
import { keepOffline, updateAtStart } from "./offline/updates";
import { extras } from "./python/extras";
import { startPool } from "./python/pool";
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
