// A WebRTC session description, packed small enough for a link and a QR code.

import { fromUint8Array, toUint8Array } from "js-base64";

const LONGEST_CODE = 4000;

async function through(bytes: BlobPart, stream: CompressionStream | DecompressionStream) {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream));
}

export async function pack(description: string): Promise<string> {
  const packed = await through(description, new CompressionStream("deflate-raw"));
  return fromUint8Array(new Uint8Array(await packed.arrayBuffer()), true);
}

/** Rejects if the code is damaged. It ends its link, so the rest of a sentence may follow it. */
export async function unpack(text: string): Promise<string> {
  const [code = ""] = text.split(/[^\w-]/, 1);
  if (code.length > LONGEST_CODE) throw new RangeError("The code is too long.");
  const bytes = new Uint8Array(toUint8Array(code));
  return (await through(bytes, new DecompressionStream("deflate-raw"))).text();
}
