// A WebRTC session description, packed small enough for a link and a QR code.

const LONGEST_CODE = 4000;

async function through(bytes: BlobPart, stream: CompressionStream | DecompressionStream) {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream));
}

export async function pack(description: string): Promise<string> {
  const packed = await through(description, new CompressionStream("deflate-raw"));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await packed.arrayBuffer())));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if the code is damaged. */
export async function unpack(code: string): Promise<string> {
  if (code.length > LONGEST_CODE) throw new RangeError("The code is too long.");
  const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
  return (await through(bytes, new DecompressionStream("deflate-raw"))).text();
}
