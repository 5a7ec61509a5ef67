// Text inside a link: compressed, then Base64 for URLs. The default is that of `formats.packing`.

import { fromUint8Array, toUint8Array } from "js-base64";

const MAX_BYTES = 1e6;

export async function pack(text: string, format: CompressionFormat = "deflate"): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(format));
  return fromUint8Array(new Uint8Array(await new Response(packed).arrayBuffer()), true);
}

/** Rejects what is cut short, changed or too large. */
export async function unpack(
  packed: string,
  format: CompressionFormat = "deflate",
): Promise<string> {
  let length = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > MAX_BYTES) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const bytes = new Blob([new Uint8Array(toUint8Array(packed))]).stream();
  return new Response(
    bytes.pipeThrough(new DecompressionStream(format)).pipeThrough(limited),
  ).text();
}
