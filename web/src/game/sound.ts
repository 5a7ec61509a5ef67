// Every sound is synthesised, so there is nothing to download.

import type { Cue } from "../python/protocol";
import { settings } from "../storage";

/** In hertz: a loss falls, a draw stays level, and the greater a success the longer it rises. */
const TUNES: Record<Cue, number[]> = {
  solved: [659.25, 987.77],
  win: [523.25, 659.25, 783.99, 1046.5],
  streak: [587.33, 739.99, 880, 739.99, 880, 1174.66],
  chapter: [392, 523.25, 659.25, 783.99, 659.25, 783.99, 1046.5, 1318.51],
  draw: [392, 392],
  loss: [293.66, 246.94, 196],
};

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

/** The click of a stone: a few short tones, at a slightly different pitch each time. */
export function playStone(): void {
  const pitch = 0.94 + Math.random() * 0.12;
  playTone(210 * pitch, 0.35, 0.09);
  playTone(980 * pitch, 0.22, 0.045);
  playTone(2350 * pitch, 0.16, 0.025);
  playTone(4100 * pitch, 0.08, 0.012);
}

export function playCue(cue: Cue): void {
  TUNES[cue].forEach((note, index) => {
    playTone(note, 0.12, 0.9, 0.2 + index * 0.12);
  });
}

function playTone(hertz: number, volume: number, seconds: number, delay = 0): void {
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
