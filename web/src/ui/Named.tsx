import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../wording";
import { NameField } from "./fields";
import { IconButton } from "./Icon";

interface Props {
  name: string;
  /** The placeholder of the rename field. */
  hint?: string;
  rename(name: string): unknown;
  remove(): unknown;
  children: ComponentChildren;
}

/** A line of a list, with buttons to rename and to delete it. */
export function Named({ name, hint = name, rename, remove, children }: Props) {
  const [isRenaming, setRenaming] = useState(false);
  const finish = (typed: string) => {
    setRenaming(false);
    if (typed !== name) rename(typed);
  };
  if (isRenaming) return <NameField old={name} hint={hint} onDone={finish} />;
  return (
    <div class="game">
      {children}
      <RenameButton onClick={() => setRenaming(true)} />
      <DeleteButton onClick={remove} />
    </div>
  );
}

export function RenameButton({ onClick }: { onClick(): void }) {
  return <IconButton icon="edit" action="rename" label={t("games.rename")} onClick={onClick} />;
}

export function DeleteButton({ onClick }: { onClick(): void }) {
  return <IconButton icon="delete" action="remove" label={t("games.delete")} onClick={onClick} />;
}
