import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../wording";
import { NameField } from "./fields";
import { IconButton } from "./Icon";

interface Props {
  name: string;
  /** Stands in the field while it is empty. */
  hint?: string;
  rename(name: string): unknown;
  remove(): unknown;
  removeAction?: string;
  children: ComponentChildren;
}

/** A line of a list, with buttons to rename and to delete it. */
export function Named({ name, hint = name, rename, remove, removeAction, children }: Props) {
  const [isRenaming, setRenaming] = useState(false);
  const finish = (typed: string) => {
    setRenaming(false);
    if (typed !== name) rename(typed);
  };
  if (isRenaming) return <NameField old={name} hint={hint} onDone={finish} />;
  return (
    <div class="game">
      {children}
      <IconButton
        icon="edit"
        action="rename"
        label={t("games.rename")}
        onClick={() => setRenaming(true)}
      />
      <IconButton
        icon="delete"
        action={removeAction ?? "remove"}
        label={t("games.delete")}
        onClick={remove}
      />
    </div>
  );
}
