/** One sweep of pitch, in hertz, that starts `at` and lasts `for` so many seconds. */
interface Tone {
  wave: OscillatorType;
  from: number;
  to: number;
  at?: number;
  for: number;
}

const notes = (wave: OscillatorType, gap: number, pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({ wave, from: pitch, to: pitch, at: index * gap, for: gap * 2 }));

const SOUNDS = {
  swing: [{ wave: "triangle", from: 260, to: 900, for: 0.2 }],
  harm: [
    { wave: "square", from: 220, to: 55, for: 0.16 },
    { wave: "sawtooth", from: 700, to: 120, for: 0.07 },
  ],
  plain: [{ wave: "triangle", from: 330, to: 280, for: 0.1 }],
  help: notes("sine", 0.08, [523, 659, 784]),
  fall: [{ wave: "sawtooth", from: 440, to: 50, at: 0.12, for: 0.55 }],
  dice: notes("square", 0.02, [1300, 900, 1500, 1000]).map((tone, index) => ({ ...tone, at: index * 0.08 })),
  reveal: notes("triangle", 0.12, [392, 587]),
} satisfies Record<string, Tone[]>;

export type SoundName = keyof typeof SOUNDS;

const VOLUME = 0.12;

const audio = new AudioContext();

// A browser keeps a page silent until it is touched, and a phone silences it again after a call.
for (const gesture of ["pointerup", "keydown"]) document.addEventListener(gesture, () => void audio.resume());

export function sound(name: SoundName): void {
  // What is scheduled while the page is silenced would all sound at once, later.
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  const tones: Tone[] = SOUNDS[name];
  for (const tone of tones) {
    const start = audio.currentTime + (tone.at ?? 0);
    const end = start + tone.for;
    const oscillator = new OscillatorNode(audio, { type: tone.wave });
    const level = new GainNode(audio);
    oscillator.connect(level).connect(audio.destination);
    oscillator.frequency.setValueAtTime(tone.from, start).exponentialRampToValueAtTime(tone.to, end);
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
