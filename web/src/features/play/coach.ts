// The coach's part of the play screen. It loads after the start, once its Python has come.

import { signal } from "@preact/signals";
import { session } from "../../game/game";
import { extras } from "../../python/extras";
import { lazy } from "../../ui";

const feature = lazy(() => import("../coach"));
const hasPython = signal(false);

// A question that had to wait for a download would hold up the player's own commands.
session.phase.subscribe(async ({ name }) => {
  if (name === "running" && !(await extras.load())) hasPython.value = true;
});

export const coach = () => (hasPython.value ? feature() : null);
