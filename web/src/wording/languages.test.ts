import assert from "node:assert/strict";
import { test } from "node:test";
import { languageAmong } from "./languages";

test("the first preferred language that has a catalogue is chosen", () => {
  assert.equal(languageAmong({ en: {}, zh: {} }, ["fr", "zh-CN", "en"]), "zh");
});
