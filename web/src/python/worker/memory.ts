// A snapshot is stored as Python's plain memory and a checksum: inflating it would take longer than
// the rest of the start. A Blob passes from storage to the worker without being read by the page.

import type { Bytes } from "../messages";

export function sealed(memory: Bytes): Blob {
  return new Blob([memory, Int32Array.of(checksum(new Int32Array(memory.buffer)))]);
}

export async function unsealed(snapshot: Blob | ArrayBuffer): Promise<Bytes> {
  const words = new Int32Array(snapshot instanceof Blob ? await snapshot.arrayBuffer() : snapshot);
  if (checksum(words.subarray(0, -1)) !== words.at(-1)) throw new Error("wrong checksum");
  return new Uint8Array(words.buffer, 0, words.byteLength - 4);
}

/** Browsers offer their own hashing only over HTTPS. */
function checksum(words: Int32Array): number {
  let sum = 0;
  // In pieces, since the browser optimises a function that is called often sooner than a long loop.
  for (let at = 0; at < words.length; at += 1024) sum = add(sum, words.subarray(at, at + 1024));
  return sum;
}

function add(start: number, words: Int32Array): number {
  let sum = start;
  for (let at = 0; at < words.length; at++) sum = ((sum << 5) + sum + (words[at] as number)) | 0;
  return sum;
}
