import { useEffect, useState } from "preact/hooks";
import { openFile } from "../python/assets";
import { Dialog } from "../ui";
import { t } from "../wording";

async function readNotices(): Promise<string> {
  const response = await openFile("licences.txt").catch(() => null);
  return response?.ok ? response.text() : t("about.licences.failed");
}

export function Licences() {
  const [text, setText] = useState("");
  useEffect(() => void readNotices().then(setText), []);
  return (
    <Dialog title={t("about.licences")}>
      <pre lang="en">{text}</pre>
    </Dialog>
  );
}
