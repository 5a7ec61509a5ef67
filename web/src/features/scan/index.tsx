// Reads a picture. The page stays only if no board is found, or if the corners are to be adjusted.

import { useEffect, useState } from "preact/hooks";
import { showBoard } from "../../game/navigation";
import { openPicture, pictureToOpen } from "../../game/opening-files";
import { EngineState } from "../../game/Status";
import { useWork } from "../../game/work";
import { release } from "../../python/release";
import { Aside, Button, FileButton, Page, Select } from "../../ui";
import { t } from "../../wording";
import { Corners } from "./Corners";
import { decode, lastRead, read } from "./picture";

const ANY_SIZE = 0;
const SIZES = [ANY_SIZE, ...new Set(release.defaults.rules.flatMap(({ sizes }) => sizes))];

function startingCorners({ width, height }: ImageData): number[][] {
  const reach = 0.38 * Math.min(width, height);
  const [left, right] = [width / 2 - reach, width / 2 + reach];
  const [top, bottom] = [height / 2 - reach, height / 2 + reach];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export function Scan() {
  const [pixels, setPixels] = useState(pictureToOpen.value ? undefined : lastRead.value?.pixels);
  const [corners, setCorners] = useState(lastRead.value?.grid.corners ?? []);
  const [size, setSize] = useState(ANY_SIZE);
  const work = useWork(t("scan.reading"));

  const open = (file: File) =>
    work.run(async (options) => {
      setPixels(undefined);
      setSize(ANY_SIZE);
      const decoded = await decode(file, options);
      setPixels(decoded);
      setCorners(startingCorners(decoded));
      await read(decoded, { corners: null, size: null }, options);
      showBoard();
    });
  const readBetweenCorners = (shown: ImageData) =>
    work.run(async (options) => {
      await read(shown, { corners, size: size || null }, options);
      showBoard();
    });

  useEffect(() => {
    if (pictureToOpen.value) void open(pictureToOpen.value);
    pictureToOpen.value = null;
  }, [pictureToOpen.value]);

  const side = (
    <Aside name="scan" title={t("scan.help")}>
      {t("scan.hint")}
    </Aside>
  );
  return (
    <Page title={t("scan.title")} side={side}>
      <EngineState />
      {work.status}
      {pixels && !work.isRunning && (
        <>
          <p>{t("scan.drag")}</p>
          <Corners pixels={pixels} corners={corners} onChange={setCorners} />
        </>
      )}
      <div class="buttons">
        {pixels && (
          <>
            <Select
              name="size"
              title={t("scan.size")}
              options={SIZES}
              value={size}
              label={(size) => (size ? t("scan.size.known", { size }) : t("scan.size.any"))}
              onChange={setSize}
            />
            <Button action="read" isLoud onClick={() => readBetweenCorners(pixels)}>
              {t("scan.read")}
            </Button>
          </>
        )}
        <FileButton name="picture" label={t("scan.choose")} onFile={openPicture} />
      </div>
    </Page>
  );
}
