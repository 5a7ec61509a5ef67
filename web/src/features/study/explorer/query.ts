import { computed, signal } from "@preact/signals";
import type { ExploreQuery } from "../../../python/protocol";
import { settings } from "../../../storage";

export const NO_FILTER = { player: "", color: null, rule: null, since: "", until: "", listed: 10 };

const chosen = signal<Omit<ExploreQuery, "shows">>({ ...NO_FILTER, book: null });

/** The explorer's current query. The snapshot holds the last one that Python received. */
export const query = computed(
  (): ExploreQuery => ({ shows: settings.value.explorer, ...chosen.value }),
);

export function changeQuery(change: Partial<ExploreQuery>): void {
  chosen.value = { ...chosen.value, ...change };
}
