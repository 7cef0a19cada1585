import { settings } from "../../settings/settings";

/** A struck note: when it starts and how long it rings, in seconds; its pitch in hertz; its loudness. */
type Note = [start: number, length: number, pitch: number, volume: number];

const flick = (start: number): Note => [start, 0.06, 2200, 0.16];

/** Cards are bands of noise. In play only the chime is a tune, so that it cannot be mistaken. */
const SOUNDS = {
  card: { noise: true, notes: [flick(0)] },
  riffle: { noise: true, notes: [0, 0.05, 0.1, 0.15, 0.2, 0.25].map(flick) },
  knock: { noise: false, notes: [0, 0.14].map((start): Note => [start, 0.08, 240, 0.2]) },
  chime: { noise: false, notes: [659, 988].map((pitch, place): Note => [place * 0.13, 0.6, pitch, 0.07]) },
  win: {
    noise: false,
    notes: [523, 659, 784, 1047].map((pitch, place): Note => [place * 0.11, 0.9, pitch, 0.07]),
  },
};

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Starts the audio context. A browser allows that only once the player has pressed something. */
export function resumeAudio() {
  if (!settings.get().sounds || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => null);
}

export function playSound(sound: Sound) {
  // A suspended context would queue the sounds, and play them all at once when it resumed.
  if (!settings.get().sounds || audio?.state !== "running") return;
  const { noise, notes } = SOUNDS[sound];
  for (const [start, length, frequency, volume] of notes) {
    const time = audio.currentTime + start;
    const source = noise ? whiteNoise(audio, length) : new OscillatorNode(audio, { frequency });
    const band = new BiquadFilterNode(audio, { type: "bandpass", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, time);
    fade.gain.linearRampToValueAtTime(volume, time + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.0005, time + length);
    source.connect(band).connect(fade).connect(audio.destination);
    source.start(time);
    source.stop(time + length);
  }
}

function whiteNoise(audio: AudioContext, seconds: number) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(audio, { buffer });
}
