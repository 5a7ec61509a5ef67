export function inflate(gzipped: Uint8Array<ArrayBuffer>): Response {
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")));
}
