// What this browser remembers of invitations. Each has a ticket, which its reply repeats.

import { newToken, read, write } from "../../storage/local";

const OWN = "gomoku:invitation";
const USED = "gomoku:used-invitations";
const MOST_USED = 100;

/** Storage may be blocked. */
const usedInThisTab = new Set<string>();

export function newTicket(): string {
  const ticket = newToken();
  write(OWN, ticket);
  return ticket;
}

export function isOwn(ticket: string): boolean {
  return read(OWN) === ticket;
}

export function isUsed(ticket: string): boolean {
  return usedInThisTab.has(ticket) || stored().includes(ticket);
}

export function markUsed(ticket: string): void {
  if (!isUsed(ticket)) write(USED, [ticket, ...stored()].slice(0, MOST_USED).join(" "));
  usedInThisTab.add(ticket);
}

function stored(): string[] {
  return read(USED)?.split(" ") ?? [];
}
