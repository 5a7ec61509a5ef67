import type { ComponentChildren } from "preact";
import { changeSettings, type Settings, settings } from "../storage/settings";
import { t } from "../wording";

interface ChoiceProps<T> {
  name: string;
  legend: string;
  hidesLegend?: boolean;
  look?: "segments" | "columns";
  options: readonly T[];
  value: T;
  label(option: T): ComponentChildren;
  onChange(option: T): void;
}

/** One of a few options, as native radio buttons. */
export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { name, legend, look = "segments", options, value, label, onChange } = props;
  return (
    <fieldset>
      <legend class={props.hidesLegend ? "visually-hidden" : undefined}>{legend}</legend>
      <div class={look}>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span class="option">{label(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps<T> {
  name: string;
  title: string;
  options: readonly T[];
  value: T;
  label(option: T): string;
  onChange(option: T): void;
}

export function Select<T extends string | number>(props: SelectProps<T>) {
  const { name, title, options, value, label, onChange } = props;
  return (
    <select
      name={name}
      aria-label={title}
      value={value}
      disabled={options.length === 1}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] as T)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {label(option)}
        </option>
      ))}
    </select>
  );
}

interface FileProps {
  name: string;
  label: string;
  takesMany?: boolean;
  onFile(file: File, all: File[]): unknown;
}

/** With no `accept`, since iOS greys out the suffixes that it does not know. */
export function FileButton(props: FileProps) {
  return (
    <label class="small file">
      {props.label}
      <input
        type="file"
        name={props.name}
        multiple={props.takesMany}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files[0]) props.onFile(files[0], files);
          currentTarget.value = ""; // So that the same file can be chosen again.
        }}
      />
    </label>
  );
}

/** Takes the focus, and ends when it loses it. Escape gives the old name back. */
export function NameField(props: { old: string; hint: string; onDone(name: string): void }) {
  return (
    <input
      ref={(field) => field?.focus()}
      name="name"
      aria-label={t("games.rename")}
      placeholder={props.hint}
      defaultValue={props.old}
      onBlur={({ currentTarget }) => props.onDone(currentTarget.value.trim())}
      onKeyDown={(event) => {
        if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
        event.preventDefault();
        if (event.key === "Escape") event.currentTarget.value = props.old;
        event.currentTarget.blur();
      }}
    />
  );
}

export function StunField() {
  return (
    <label class="field-label">
      {t("settings.stun")}
      <small>{t("settings.stun.hint")}</small>
      <input
        name="stun"
        placeholder="stun:example.org:3478"
        autoCapitalize="off"
        spellcheck={false}
        value={settings.value.stun}
        onInput={({ currentTarget }) => changeSettings({ stun: currentTarget.value })}
      />
    </label>
  );
}

type SwitchName = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const SWITCH_WORDING = {
  sound: ["settings.sound"],
  coordinates: ["settings.coordinates"],
  numbers: ["settings.numbers", "settings.numbers.hint"],
  confirmTouch: ["settings.confirm_touch", "settings.confirm_touch.hint"],
  faceToFace: ["settings.face_to_face", "settings.face_to_face.hint"],
  threats: ["settings.threats", "settings.threats.hint"],
  thinking: ["settings.thinking", "settings.thinking.hint"],
  ponder: ["settings.ponder", "settings.ponder.hint"],
} as const;

export function SettingSwitch({ name }: { name: SwitchName }) {
  const [label, hint] = SWITCH_WORDING[name];
  const isOn = settings.value[name];
  return (
    <label class="row">
      <span>
        {t(label)}
        {hint && <small>{t(hint)}</small>}
      </span>
      <input
        type="checkbox"
        class="switch"
        name={name}
        checked={isOn}
        onChange={() => changeSettings({ [name]: !isOn })}
      />
    </label>
  );
}
