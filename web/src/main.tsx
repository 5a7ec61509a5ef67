import "./app/styles/index.css";
import { type ComponentChild, render } from "preact";
import { App } from "./app/App";
import { mirrorToDocument } from "./app/document";
import { keepKeyboardFocus } from "./app/focus";
import { ignoreStrayPresses } from "./app/presses";
import { listenForShortcuts } from "./app/shortcuts";
import { resumeReviews } from "./features/insights/start";
import { isReply, ReplyRelay } from "./features/live/ReplyRelay";
import { resumeOnlineGames } from "./features/online/start";
import { begin, recall, session } from "./game/game";
import { keepHistoryInStep } from "./game/navigation";
import { listenForFiles } from "./game/opening-files";
import { listenForLinks } from "./game/router";
import { unlockSoundOnGesture } from "./game/sound";
import { keepOffline, updateAtStart } from "./offline/updates";
import { extras } from "./python/extras";
import { startPool } from "./python/pool";
import { watchProfiles } from "./storage";
import { lastCopy } from "./storage/current";
import { abortTransactionsOnFreeze } from "./storage/freezing";
import { keepJournal } from "./storage/store";
import { upgradeProfile } from "./storage/upgrade";
import { preloadFeatures } from "./ui";
import { loadWording } from "./wording";

/** Nothing is drawn before the wording has loaded, so no other language flashes by. */
async function show(app: ComponentChild, container: HTMLElement): Promise<void> {
  try {
    await loadWording();
  } catch {
    return document.getElementById("not-loaded")?.removeAttribute("hidden");
  }
  render(app, container);
  mirrorToDocument();
}

// support.ts takes the id away in a browser that cannot run the game.
const container = document.getElementById("app");

if (container && isReply(location.hash)) {
  void show(<ReplyRelay />, container);
} else if (container) {
  abortTransactionsOnFreeze();
  keepJournal();
  watchProfiles();
  begin();
  void upgradeProfile(recall);
  void resumeOnlineGames();
  listenForLinks();
  keepHistoryInStep();
  void show(<App />, container);
  startPool();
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
    resumeReviews();
    void Promise.all([extras.load(), preloadFeatures()]).then(() => keepOffline(session.files));
  });
}
