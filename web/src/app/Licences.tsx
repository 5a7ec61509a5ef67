import { useEffect, useState } from "preact/hooks";
import { openFile } from "../python/assets";
import { Dialog } from "../ui/Dialog";
import { t } from "../wording";

async function readNotices(): Promise<string> {
  const response = await openFile("licences.txt");
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

export function Licences() {
  const [text, setText] = useState("");
  useEffect(() => {
    readNotices().then(setText, () => setText(t("about.licences.failed")));
  }, []);
  return (
    <Dialog title={t("about.licences")}>
      <pre lang="en">{text}</pre>
    </Dialog>
  );
}
