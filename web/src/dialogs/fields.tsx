import type { ComponentChildren } from "preact";
import { changeSettings, type Settings, settings } from "../storage/settings";
import { t } from "../wording";

interface ChoiceProps<T> {
  name: string;
  legend: string;
  look?: "segments" | "cards";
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
      <legend>{legend}</legend>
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

type SwitchName = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const SWITCH_WORDING = {
  sound: ["settings.sound"],
  coordinates: ["settings.coordinates"],
  numbers: ["settings.numbers", "settings.numbers.hint"],
  confirmTouch: ["settings.confirm_touch", "settings.confirm_touch.hint"],
  faceToFace: ["settings.face_to_face", "settings.face_to_face.hint"],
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
