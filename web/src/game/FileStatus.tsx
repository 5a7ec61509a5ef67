import { Progress } from "../ui/Progress";
import { describeRefusal, t } from "../wording";
import { refused, send, session } from "./game";

export function FileProgress() {
  const job = session.job.value;
  const isQueued = session.queue.value.some(({ type }) => type === "read" || type === "export");
  if (job?.kind !== "file" && !isQueued) return null;
  const share = job?.kind === "file" ? job.progress : null;
  return (
    <Progress label={t("open.working")} share={share} cancel={() => send({ type: "cancel" })} />
  );
}

export function FileRefusal() {
  const { command, refusal } = refused.value ?? {};
  if (!refusal || !["step", "export", "page", "pose"].includes(command?.type ?? "")) return null;
  return (
    <p role="alert" class="warning" ref={(notice) => notice?.scrollIntoView({ block: "nearest" })}>
      {describeRefusal(refusal)}
    </p>
  );
}
