// A WebRTC session description, packed small enough for a link and a QR code.

import * as packing from "../../ui/packing";

const LONGEST_CODE = 4000;

export function pack(description: string): Promise<string> {
  return packing.pack(description, "deflate-raw");
}

/** Rejects if the code is damaged. It ends its link, so the rest of a sentence may follow it. */
export async function unpack(text: string): Promise<string> {
  const [code = ""] = text.split(/[^\w-]/, 1);
  if (code.length > LONGEST_CODE) throw new RangeError("The code is too long.");
  return packing.unpack(code, "deflate-raw");
}
