import { signal } from "@preact/signals";
import { call } from "../../python/call";
import type { Thumbnail as Position } from "../../python/protocol";
import { Thumbnail } from "../../ui/Thumbnail";

const positions = signal<Record<string, Position> | null>(null);

export async function loadThumbnails(): Promise<void> {
  positions.value ??= await call("learn.thumbnails", {}).catch(() => null);
}

/** The small board of a lesson, by its title, or of a set of puzzles, by its name. */
export function ThumbnailOf({ name }: { name: string }) {
  return <Thumbnail {...positions.value?.[name]} />;
}
