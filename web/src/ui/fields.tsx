import type { ComponentChildren, InputHTMLAttributes } from "preact";
import type { Rule } from "../python/protocol";
import { release } from "../python/release";
import { changeSettings, settings } from "../storage";
import { type Key, t } from "../wording";

interface OptionsProps<T> {
  name: string;
  title: string;
  options: readonly T[];
  value: T;
  label(option: T): ComponentChildren;
  onChange(option: NoInfer<T>): void;
}

type OptionOf<Title extends Key, Any = Key> = Any extends `${Title}.${infer Name}` ? Name : never;

/** The props of a field whose title is the message `key`, and whose labels are `key.OPTION`. */
export function worded<K extends Key, const T extends OptionOf<K>>(key: K, options: readonly T[]) {
  const label = (option: T) => t(`${key}.${option}` as Key);
  return { name: key.replace(/.*\./, ""), title: t(key), options, label };
}

interface ChoiceProps<T> extends OptionsProps<T> {
  hidesLegend?: boolean;
  look?: "segments" | "columns";
}

/** One of a few options, as native radio buttons. */
export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { name, title, look = "segments", options, value, label, onChange } = props;
  return (
    <fieldset>
      <legend class={props.hidesLegend ? "visually-hidden" : undefined}>{title}</legend>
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

export function Select<T extends string | number>(props: OptionsProps<T>) {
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

export const RULES = release.defaults.rules.map(({ rule }) => rule);

/** The props of a field that chooses a rule. The option "any" can be added for a filter. */
export function ruleField<T extends Rule | "any">(options: readonly T[]) {
  const label = (rule: T) => t(rule === "any" ? "games.any_rule" : `rule.${rule as Rule}.short`);
  return { name: "rule", title: t("setup.rule"), options, label };
}

type TextFieldProps = InputHTMLAttributes & { label: string; onText?(text: string): void };

/** An input whose label is shown as its placeholder. */
export function TextField({ label, onText, ...rest }: TextFieldProps) {
  return (
    <input
      aria-label={label}
      placeholder={label}
      onInput={({ currentTarget }) => onText?.(currentTarget.value)}
      {...rest}
    />
  );
}

interface FileProps {
  name: string;
  label: string;
  /** For one file. With `onFiles` in its place, several can be chosen. */
  onFile?(file: File): unknown;
  onFiles?(files: File[]): unknown;
}

/** Opens the file picker. It sets no `accept`, since iOS greys out unknown suffixes. */
export function FileButton(props: FileProps) {
  return (
    <label class="small file">
      {props.label}
      <input
        type="file"
        name={props.name}
        multiple={!!props.onFiles}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files[0]) props.onFile?.(files[0]);
          if (files[0]) props.onFiles?.(files);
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

interface SwitchProps {
  name: string;
  label: string;
  hint?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ name, label, hint, isOn, onChange }: SwitchProps) {
  const toggle = () => onChange(!isOn);
  return (
    <label class="row">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input type="checkbox" class="switch" name={name} checked={isOn} onChange={toggle} />
    </label>
  );
}

const SWITCH_WORDING = {
  sound: ["settings.sound"],
  coordinates: ["settings.coordinates"],
  numbers: ["settings.numbers", "settings.numbers.hint"],
  coach: ["settings.coach", "settings.coach.hint"],
  faceToFace: ["settings.face_to_face", "settings.face_to_face.hint"],
  threats: ["settings.threats", "settings.threats.hint"],
  thinking: ["settings.thinking", "settings.thinking.hint"],
  reactions: ["settings.reactions"],
  ponder: ["settings.ponder", "settings.ponder.hint"],
} as const;

export function SettingSwitch({ name }: { name: keyof typeof SWITCH_WORDING }) {
  const [label = "", hint] = SWITCH_WORDING[name].map((key) => t(key));
  const set = (isOn: boolean) => changeSettings({ [name]: isOn });
  return (
    <Switch name={name} label={label} hint={hint} isOn={settings.value[name]} onChange={set} />
  );
}
