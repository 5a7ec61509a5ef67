// Every sound is synthesised, so there is nothing to download.

import { settings } from "./storage/settings";

const WIN_NOTES = [523.25, 659.25, 783.99, 1046.5];
const OTHER_ENDING_NOTES = [392, 329.63];

let audio: AudioContext | null = null;

/** Browsers allow sound only from within a gesture, and the AI's stone comes outside one. */
export function unlockSoundOnGesture(): void {
  const unlock = () => {
    if (!settings.value.sound || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {}); // No sound device: stay silent.
  };
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, unlock);
}

/** Slate on wood: a few short partials, a little different each time. */
export function playStone(): void {
  const pitch = 0.94 + Math.random() * 0.12;
  strike(210 * pitch, 0.35, 0.09);
  strike(980 * pitch, 0.22, 0.045);
  strike(2350 * pitch, 0.16, 0.025);
  strike(4100 * pitch, 0.08, 0.012);
}

export function playEnding(isWin: boolean): void {
  (isWin ? WIN_NOTES : OTHER_ENDING_NOTES).forEach((note, index) => {
    strike(note, 0.12, 0.9, 0.2 + index * 0.12);
  });
}

function strike(hertz: number, volume: number, seconds: number, delay = 0): void {
  if (!audio || !settings.value.sound) return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.002);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
