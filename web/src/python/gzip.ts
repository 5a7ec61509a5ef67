import type { Bytes } from "./messages";

function piped(data: Bytes, through: GenericTransformStream): Response {
  return new Response(new Response(data).body?.pipeThrough(through));
}

export function inflating(gzipped: Bytes): Response {
  return piped(gzipped, new DecompressionStream("gzip"));
}

/** Rejects unless the data has the checksum and the length that gzip recorded. */
export async function inflate(gzipped: Bytes): Promise<Bytes> {
  return new Uint8Array(await inflating(gzipped).arrayBuffer());
}

export async function deflate(data: Bytes): Promise<Bytes> {
  return new Uint8Array(await piped(data, new CompressionStream("gzip")).arrayBuffer());
}
