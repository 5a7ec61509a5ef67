// Turns a player's message into a signed, encrypted Nostr event, and back.

import { decrypt, encrypt } from "nostr-tools/nip44";
import { type Event, finalizeEvent, generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import * as v from "valibot";
import type { KeyPair } from "../../python/protocol";

/** NIP-78: an app's own data. A relay keeps only the newest event for each author and `d` tag. */
export const EVENT_KIND = 30078;
/** NIP-40 lets a relay drop the event after this. A device that returns later publishes again. */
export const LIFE_SECONDS = 60 * 86_400;
const MAX_CONTENT_LENGTH = 64_000;

/** Python derives both from the invitation's secret, so that a relay learns neither. */
export interface Topic {
  tag: string;
  encryption_key: string;
}

const envelope = v.object({
  /** Binds the text to its signer, so that nobody can publish a copy under another key. */
  author: v.string(),
  /** Python's text, which the page does not read. */
  view: v.string(),
  /** Changes only when the view has something new of its author's. */
  revision: v.string(),
  /** Whether the author has the game on the screen. */
  isHere: v.boolean(),
  /** Differs from one visit to the next. */
  visit: v.string(),
});

export type Envelope = v.InferOutput<typeof envelope>;

/** A seat's keys, which are used for one series of games and nothing else. */
export function keyPair(privateKey = bytesToHex(generateSecretKey())): KeyPair {
  return { private: privateKey, public: publicKeyOf(privateKey) };
}

/** Empty for a key that is not valid. */
export function publicKeyOf(privateKey: string): string {
  try {
    return getPublicKey(hexToBytes(privateKey));
  } catch {
    return "";
  }
}

export function seal(message: Envelope, topic: Topic, privateKey: string, time: number): Event {
  const content = encrypt(JSON.stringify(message), hexToBytes(topic.encryption_key));
  const tags = [
    ["d", topic.tag],
    ["expiration", `${time + LIFE_SECONDS}`],
  ];
  const event = { kind: EVENT_KIND, created_at: time, tags, content };
  return finalizeEvent(event, hexToBytes(privateKey));
}

/** Null for anything not written by someone who has the invitation. The signature is checked before. */
export function unseal({ content, pubkey }: Event, topic: Topic): Envelope | null {
  if (content.length > MAX_CONTENT_LENGTH) return null;
  try {
    const text = decrypt(content, hexToBytes(topic.encryption_key));
    const message = v.parse(envelope, JSON.parse(text));
    return message.author === pubkey ? message : null;
  } catch {
    return null;
  }
}
