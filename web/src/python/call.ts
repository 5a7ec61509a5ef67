// Asks Python a question, and returns its answer. `controller/questions` has the handlers.

import type { Order } from "./messages";
import type { Questions, Refusal } from "./protocol";
import { Session } from "./session";

export const session = new Session();

/** An error for the player to read, as a catalogue key and its values. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(code: string, values: Refusal["values"] = {}, where: Refusal["where"] = {}) {
    super(code);
    this.refusal = { code, values, where };
  }
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Gets the share of the work that is done, or null if that is not known. */
  onProgress?(share: number | null): void;
}

let lastId = 0;

/** Rejects with `Refused`, or with the signal's reason if it is aborted. */
export async function call<Name extends keyof Questions>(
  name: Name,
  given: Questions[Name]["arguments"],
  { signal, onProgress }: CallOptions = {},
): Promise<Questions[Name]["answer"]> {
  const id = ++lastId;
  const { data, ...values } = given as { data?: Uint8Array };
  let command: Order = { type: "call", id, name, arguments: values, data };
  for (;;) {
    if (signal?.aborted) session.send({ type: "cancel_call", id });
    signal?.throwIfAborted();
    const { refusal, call: status } = await session.request(command).catch(() => {
      throw new Refused("call.interrupted");
    });
    if (refusal) throw new Refused(refusal.code, refusal.values, refusal.where);
    if (status?.is_done && !signal?.aborted) return status.answer as Questions[Name]["answer"];
    onProgress?.(status?.progress ?? null);
    command = { type: "resume_call", id };
  }
}
