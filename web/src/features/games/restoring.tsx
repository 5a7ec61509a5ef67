// Restoring a backup, as the player sees it: progress, any question, and what came to whom.

import { useState } from "preact/hooks";
import { recall } from "../../game/game";
import { useWork } from "../../game/work";
import type { Destination } from "../../python/protocol";
import type { Kind } from "../../storage/kinds";
import { newToken } from "../../storage/local";
import { noteRestoring } from "../../storage/persistence";
import { type Profile, profiles, saveProfile } from "../../storage/profiles";
import * as backup from "../../storage/restore";
import { syncSettings } from "../../storage/settings";
import { Button } from "../../ui/Button";
import { distinct } from "../../ui/labels";
import { list, t } from "../../wording";

const TOLD_KINDS = ["rows", "events", "batches", "bots", "settings"] as const satisfies Kind[];

interface Question {
  name: string;
  answer(destination: Destination | null): void;
}

export function useRestore(onRestored?: () => unknown) {
  const work = useWork(t("backup.restoring"));
  const [question, setQuestion] = useState<Question | null>(null);
  const [reports, setReports] = useState<string[]>([]);
  const ask = (name: string) =>
    new Promise<Destination | null>((answer) => setQuestion({ name, answer })).finally(() =>
      setQuestion(null),
    );

  const restore = (file: Blob) =>
    work.run(async (options) => {
      setReports([]);
      const people = await backup.readBackup(file);
      const chosen: Destination[] = [];
      // Nothing is written until every question has been answered.
      for (const [index, found] of (await backup.findDestinations(people)).entries()) {
        const destination = found.to === "ask" ? await ask(people[index]?.name ?? "") : found;
        if (!destination) return;
        chosen.push(destination);
      }
      noteRestoring(true);
      let isStored = true;
      for (const [index, person] of people.entries()) {
        const profile = profileFor(person, chosen[index]?.id);
        void saveProfile(profile);
        const restored = await backup.restorePerson(person, profile.slot, options);
        await syncSettings(profile.slot);
        isStored &&= restored.isStored;
        setReports((earlier) => [...earlier, describe(profile, restored)]);
      }
      if (isStored) noteRestoring(false);
      await Promise.all([recall(), onRestored?.()]);
    });

  const status = (
    <>
      {question ? <WhoIsIt {...question} /> : work.status}
      {reports.length > 0 && (
        <p role="status" data-restored>
          {reports.join(" ")}
        </p>
      )}
    </>
  );
  return { restore, status };
}

function profileFor(person: backup.Person, id?: string | null): Profile {
  const known = profiles.value.find((each) => each.id === id);
  const others = profiles.value.filter((each) => each !== known).map(({ name }) => name);
  const name = known?.name || (person.name && (distinct([...others, person.name]).at(-1) ?? ""));
  // The profile takes the backup's id, so that the next restore from that device needs no question.
  return { slot: known?.slot ?? newToken(), id: person.id ?? known?.id ?? newToken(), name };
}

function nameOf({ slot, name }: Profile): string {
  return name || t(slot ? "profiles.unnamed" : "profiles.first");
}

function describe(profile: Profile, { added, knownGames, isStored }: backup.Restored): string {
  const counted = TOLD_KINDS.filter((kind) => added[kind]);
  const things = list(counted.map((kind) => t(`backup.kind.${kind}`, { count: added[kind] ?? 0 })));
  const values = { name: nameOf(profile), things, known: knownGames };
  return t(things ? (isStored ? "backup.added" : "backup.waiting") : "backup.nothing_new", values);
}

function WhoIsIt({ name, answer }: Question) {
  return (
    <div class="stack" role="alert">
      <p>{name ? t("backup.whose", { name }) : t("backup.whose.unnamed")}</p>
      <div class="buttons">
        <Button action="restore-new" isLoud onClick={() => answer({ to: "new", id: null })}>
          {t("backup.to_new")}
        </Button>
        {profiles.value.map((profile) => (
          <Button action="restore-into" onClick={() => answer({ to: "profile", id: profile.id })}>
            {t("backup.to_profile", { name: nameOf(profile) })}
          </Button>
        ))}
        <Button action="restore-cancel" onClick={() => answer(null)}>
          {t("action.cancel")}
        </Button>
      </div>
    </div>
  );
}
