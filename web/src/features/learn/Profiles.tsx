import { useState } from "preact/hooks";
import { visit } from "../../game/navigation";
import { newToken } from "../../storage/games";
import {
  changeProfiles,
  eraseStorageOf,
  FIRST,
  type Profile,
  profileId,
  profiles,
  switchProfile,
} from "../../storage/profiles";
import { adoptSettings, changedSettings } from "../../storage/settings";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { t } from "../../wording";

const LONGEST_NAME = 40;

function enter(id: string): void {
  visit("learn");
  switchProfile(id);
}

export function Profiles() {
  const [name, setName] = useState("");
  const [hasFailed, setFailed] = useState(false);
  const add = (event: Event) => {
    event.preventDefault();
    const profile = { id: newToken(), name: name.trim() };
    if (!profile.name) return;
    setName("");
    if (!changeProfiles((stored) => [...stored, profile])) return setFailed(true);
    const { level: _, ...shared } = changedSettings();
    adoptSettings(shared, profile.id);
    enter(profile.id);
  };
  return (
    <Page title={t("profiles.title")} side={<small>{t("profiles.hint")}</small>}>
      {profiles.value.map((profile) => (
        <ProfileRow key={profile.id} profile={profile} />
      ))}
      <form class="row profile" onSubmit={add}>
        <input
          name="new-profile"
          required
          maxLength={LONGEST_NAME}
          aria-label={t("profiles.new")}
          placeholder={t("profiles.new")}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="small" data-action="add-profile">
          {t("profiles.add")}
        </button>
      </form>
      {hasFailed && <p role="alert">{t("storage.not_saving")}</p>}
    </Page>
  );
}

function ProfileRow({ profile: { id, name } }: { profile: Profile }) {
  const [isAsking, setAsking] = useState(false);
  const rename = (text: string) =>
    changeProfiles((stored) => stored.map((each) => (each.id === id ? { id, name: text } : each)));
  const erase = () => {
    changeProfiles((stored) => stored.filter((each) => each.id !== id));
    eraseStorageOf(id);
  };
  if (isAsking) {
    // Keep takes the place of Delete, so that a double tap deletes nothing.
    return (
      <div class="notice" role="alert">
        <div class="row profile">
          <span>{t("profiles.delete.ask", { name })}</span>
          <Button action="keep-profile" isLoud onClick={() => setAsking(false)}>
            {t("profiles.keep")}
          </Button>
        </div>
        <span>
          <Button action="erase-profile" onClick={erase}>
            {t("profiles.delete.sure")}
          </Button>
        </span>
      </div>
    );
  }
  return (
    <div class="row profile" data-profile={id}>
      <input
        name="profile-name"
        maxLength={LONGEST_NAME}
        aria-label={t("profiles.name")}
        placeholder={t(id === FIRST ? "profiles.first" : "profiles.name")}
        value={name}
        onInput={({ currentTarget }) => rename(currentTarget.value)}
      />
      {id === profileId ? (
        <small>{t("profiles.in_use")}</small>
      ) : (
        <Button action="use-profile" onClick={() => enter(id)}>
          {t("profiles.use")}
        </Button>
      )}
      {id !== profileId && id !== FIRST && (
        <Button action="delete-profile" onClick={() => setAsking(true)}>
          {t("games.delete")}
        </Button>
      )}
    </div>
  );
}
