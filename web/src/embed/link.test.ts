import assert from "node:assert/strict";
import { test } from "node:test";
import cases from "../../../tests/formats/link_cases.json";
import { judge, readGame, readKeys } from "./link";
import { stonesAt } from "./tree";

async function read(link: string) {
  const { tree, shown } = await readGame(readKeys(link));
  const { position, winning, isOver } = judge(tree, shown);
  const names = (color: string) =>
    stonesAt(tree, shown).flatMap((stone) => (stone.color === color ? stone.point : []));
  const forbidden = isOver ? [] : position.forbiddenPoints();
  return {
    size: tree.size,
    black: names("black").sort().join(" "),
    white: names("white").sort().join(" "),
    five: winning.sort().join(" "),
    forbidden: forbidden
      .map(({ point, foul }) => `${point}:${foul}`)
      .sort()
      .join(" "),
  };
}

for (const link of cases.refused) test(`refuses ${link}`, () => assert.rejects(read(link)));

for (const { link, ...expected } of cases.shown) {
  const defaults = { size: 15, black: "", white: "", five: "", forbidden: "" };
  test(`shows ${link}`, async () => {
    assert.deepEqual(await read(link), { ...defaults, ...expected });
  });
}
