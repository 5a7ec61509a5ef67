// Restoring a backup, as the player sees it: progress, any question, and what came to whom.

import { useState } from "preact/hooks";
import { describeProfile } from "../../game/describe";
import { recall } from "../../game/game";
import { useWork } from "../../game/work";
import {
  type Kind,
  loadProfiles,
  newToken,
  type Profile,
  profiles,
  saveProfile,
  syncSettings,
  trackRestore,
} from "../../storage";
import * as backup from "../../storage/restore";
import { Button, distinct } from "../../ui";
import { list, sentences, t } from "../../wording";

const REPORTED_KINDS = ["rows", "events", "batches", "bots", "settings"] as const satisfies Kind[];

interface Question {
  name: string;
  /** Takes the slot of the profile to restore into, or null to cancel. */
  answer(slot: string | null): void;
}

export function useRestore(onRestored?: () => unknown) {
  const work = useWork(t("backup.restoring"));
  const [question, setQuestion] = useState<Question | null>(null);
  const [reports, setReports] = useState<Array<[Profile, backup.Restored]>>([]);
  const ask = (name: string) =>
    new Promise<string | null>((answer) => setQuestion({ name, answer })).finally(() =>
      setQuestion(null),
    );

  const restore = (file: Blob) =>
    work.run(async (options) => {
      setReports([]);
      const people = await backup.readBackup(file);
      const slots: string[] = [];
      // Nothing is written until every question has been answered.
      for (const [index, found] of (await backup.findSlots(people)).entries()) {
        const slot = found ?? (await ask(people[index]?.name ?? ""));
        if (slot === null) return;
        slots.push(slot);
      }
      await trackRestore(async () => {
        let isStored = true;
        for (const [index, person] of people.entries()) {
          const profile = await profileFor(person, slots[index] as string);
          void saveProfile(profile);
          const restored = await backup.restorePerson(person, profile.slot, options);
          await syncSettings(profile.slot);
          isStored &&= restored.isStored;
          setReports((earlier) => [...earlier, [profile, restored]]);
        }
        return isStored;
      });
      await Promise.all([recall(), onRestored?.()]);
    });

  const gamesAdded = reports.reduce((sum, [, { added }]) => sum + (added.rows ?? 0), 0);
  const status = (
    <>
      {question ? <WhoseBackup {...question} /> : work.status}
      {reports.length > 0 && (
        <p role="status" data-restored={gamesAdded}>
          {sentences(reports.map((report) => describe(...report)))}
        </p>
      )}
    </>
  );
  return { restore, status };
}

async function profileFor(person: backup.Person, slot: string): Promise<Profile> {
  const known = (await loadProfiles()).find((each) => each.slot === slot);
  const others = profiles.value.filter((each) => each !== known).map(({ name }) => name);
  const name = known?.name || (person.name && (distinct([...others, person.name]).at(-1) ?? ""));
  // The profile takes the backup's id, so that the next restore from that device needs no question.
  return { slot, id: person.id ?? known?.id ?? newToken(), name };
}

function describe(profile: Profile, { added, knownGames, isStored }: backup.Restored): string {
  const counted = REPORTED_KINDS.filter((kind) => added[kind]);
  const things = list(counted.map((kind) => t(`backup.kind.${kind}`, { count: added[kind] ?? 0 })));
  const values = { name: describeProfile(profile), things, known: knownGames };
  return t(things ? (isStored ? "backup.added" : "backup.waiting") : "backup.nothing_new", values);
}

function WhoseBackup({ name, answer }: Question) {
  return (
    <div class="stack" role="alert">
      <p>{name ? t("backup.whose", { name }) : t("backup.whose.unnamed")}</p>
      <div class="buttons">
        <Button action="restore-new" isLoud onClick={() => answer(newToken())}>
          {t("backup.to_new")}
        </Button>
        {profiles.value.map((profile) => (
          <Button action="restore-into" onClick={() => answer(profile.slot)}>
            {t("backup.to_profile", { name: describeProfile(profile) })}
          </Button>
        ))}
        <Button action="restore-cancel" label={t("action.cancel")} onClick={() => answer(null)} />
      </div>
    </div>
  );
}
