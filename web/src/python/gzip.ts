import type { Bytes } from "./messages";

export function inflating(gzipped: Bytes): Response {
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** Rejects unless the data has the checksum and the length that gzip recorded. */
export async function inflate(gzipped: Bytes): Promise<Bytes> {
  return new Uint8Array(await inflating(gzipped).arrayBuffer());
}
