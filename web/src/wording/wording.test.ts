import assert from "node:assert/strict";
import { test } from "node:test";
import compile from "icu-minify/compile";
import cases from "../../../tests/wording_cases.json";
import { withTerms } from "../../scripts/wording.mjs";
import { formatMessage, type Values } from "./format";
import { closestLanguage } from "./languages";

test("messages are formatted as Python formats them", () => {
  for (const { language, message, results } of cases.messages) {
    for (const [expected, values] of Object.entries(results)) {
      assert.equal(formatMessage(compile(message), language, values as Values), expected);
    }
  }
});

test("terms follow the board as they do in Python", () => {
  const message = compile(withTerms(cases.terms.message, cases.terms.table));
  for (const board of ["wood", "paper"] as const) {
    assert.equal(formatMessage(message, "en", { board }), cases.terms[board]);
  }
});

test("a tag gets the language that Python gives it", () => {
  for (const [tag, expected] of Object.entries(cases.tags)) {
    assert.equal(closestLanguage(cases.languages, [tag]), expected, tag);
  }
});

test("the first preferred language that has a catalogue is chosen, in any script", () => {
  assert.equal(closestLanguage(["en", "zh"], ["auto", "fr", "zh-TW", "en"]), "zh");
});
