// All that other screens hold of Insights. The rest loads when it is shown, or has work to do.

import { openTask } from "../../game/learning";
import { visit } from "../../game/navigation";
import { read, scoped } from "../../storage/local";
import { lazy } from "../../ui";

/** It is in web storage while Review all is on. */
export const REVIEWING = scoped("gomoku:reviewing");

export const insights = lazy(() => import("."));

let toPractise: string[] = [];

export function resumeReviews(): void {
  if (read(REVIEWING)) insights();
}

/** Opens the next of a finding's positions, or Insights after the last. */
export function practiseNext(links = toPractise): void {
  const [link, ...rest] = links;
  toPractise = rest;
  if (link) openTask(link);
  else visit("insights");
}
