import { useState } from "preact/hooks";
import { visit } from "../../game/navigation";
import {
  changeSettings,
  eraseProfile,
  isNameTaken,
  type ListedProfile,
  newToken,
  profiles,
  renameProfile,
  saveProfile,
  settings,
  slotInUse,
  switchProfile,
} from "../../storage";
import { Button, Page, TextField, Warning } from "../../ui";
import { t } from "../../wording";

const MAX_NAME_LENGTH = 40;

function enter(slot: string): void {
  visit("learn");
  switchProfile(slot);
}

export function Profiles() {
  const [name, setName] = useState("");
  const [fault, setFault] = useState<"profiles.taken" | "storage.not_saving" | null>(null);
  const add = async (event: Event) => {
    event.preventDefault();
    const slot = newToken();
    if (!name.trim()) return;
    if (isNameTaken(name)) return setFault("profiles.taken");
    setName("");
    // How the page looks and sounds belongs to the device as much as to the person.
    const { language, theme, board, firstRule, sound, confirmTouch } = settings.value;
    changeSettings({ language, theme, board, firstRule, sound, confirmTouch }, slot);
    if (await saveProfile({ slot, id: slot, name: name.trim() })) enter(slot);
    else setFault("storage.not_saving");
  };
  return (
    <Page title={t("profiles.title")} side={<small>{t("profiles.hint")}</small>}>
      {profiles.value.map((profile) => (
        <ProfileRow key={profile.slot} profile={profile} />
      ))}
      <form class="row profile" onSubmit={add}>
        <TextField
          name="new-profile"
          required
          maxLength={MAX_NAME_LENGTH}
          label={t("profiles.new")}
          value={name}
          onText={setName}
        />
        <Button type="submit" action="add-profile" label={t("profiles.add")} />
      </form>
      {fault && <Warning>{t(fault)}</Warning>}
    </Page>
  );
}

function ProfileRow({ profile }: { profile: ListedProfile }) {
  const { slot, name } = profile;
  const [isAsking, setAsking] = useState(false);
  const rename = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const isTaken = isNameTaken(field.value, slot);
    field.setCustomValidity(isTaken ? t("profiles.taken") : "");
    if (field.reportValidity()) void renameProfile(slot, field.value.trim());
  };
  if (isAsking) {
    // Keep takes the place of Delete, so that a double tap deletes nothing.
    return (
      <div class="stack" role="alert">
        <div class="row profile">
          <span>{t("profiles.delete.ask", { name })}</span>
          <Button action="keep-profile" isLoud onClick={() => setAsking(false)}>
            {t("profiles.keep")}
          </Button>
        </div>
        <span>
          <Button action="erase-profile" onClick={() => eraseProfile(slot)}>
            {t("profiles.delete.sure")}
          </Button>
        </span>
      </div>
    );
  }
  return (
    <div class="row profile" data-profile={slot}>
      <input
        name="profile-name"
        maxLength={MAX_NAME_LENGTH}
        aria-label={t("profiles.name")}
        placeholder={t(slot ? "profiles.name" : "profiles.first")}
        defaultValue={name}
        onChange={rename}
      />
      {slot === slotInUse ? (
        <small>{t("profiles.in_use")}</small>
      ) : (
        <Button action="use-profile" label={t("profiles.use")} onClick={() => enter(slot)} />
      )}
      {slot && slot !== slotInUse && (
        <Button action="delete-profile" label={t("games.delete")} onClick={() => setAsking(true)} />
      )}
    </div>
  );
}
