/** The sounds themselves, each a few tones. `Board.sounds` in Python names those of the steps. */

/**
 * @typedef {object} Tone
 * @property {number} pitch In hertz.
 * @property {number} lasts In seconds.
 * @property {number} [after] Seconds from the start of the cue.
 * @property {number} [glide] The pitch at which it ends.
 * @property {OscillatorType} [wave]
 * @property {number} [loud] From 0 to 1.
 */

const VOLUME = 0.2;
// One major chord and its neighbours, so that cues which overlap still agree.
const [C, D, E, G, A] = [523.25, 587.33, 659.25, 783.99, 880];

/** @type {(pitches: number[], apart: number, lasts: number, wave?: OscillatorType) => Tone[]} */
const run = (pitches, apart, lasts, wave) =>
  pitches.map((pitch, n) => ({ pitch, after: n * apart, lasts, wave, loud: 0.7 }));

/** @type {Record<string, Tone[]>} */
export const CUES = {
  card: [
    { pitch: 420, glide: 180, lasts: 0.07, wave: "triangle" },
    { pitch: 1900, glide: 900, lasts: 0.03, loud: 0.25 },
  ],
  hop: [{ pitch: E / 2, glide: E, lasts: 0.14 }],
  bump: [
    { pitch: 260, glide: 130, lasts: 0.1, wave: "triangle" },
    { pitch: G / 2, glide: C, after: 0.09, lasts: 0.16, loud: 0.6 },
  ],
  infection: [
    { pitch: 311, glide: 208, lasts: 0.5, wave: "triangle", loud: 0.7 },
    { pitch: 318, glide: 215, lasts: 0.5, wave: "triangle", loud: 0.7 },
  ],
  leap: [
    { pitch: C, glide: 2 * E, lasts: 0.16, loud: 0.7 },
    { pitch: 2 * E, glide: C / 2, after: 0.14, lasts: 0.6, loud: 0.7 },
  ],
  clear: run([2 * C, A, G, E, D], 0.04, 0.12, "triangle"),
  refusal: run([A / 4, A / 4], 0.12, 0.09, "triangle"),
  wrong: run([E / 2, C / 2], 0.14, 0.24),
  right: run([G, 2 * C], 0.09, 0.26),
  stars: run([G, 2 * C, 2 * E], 0.11, 0.36),
  fanfare: [
    ...run([G / 2, C, E, G], 0.11, 0.2, "triangle"),
    ...[E, G, 2 * C].map((pitch) => ({ pitch, after: 0.48, lasts: 0.7, loud: 0.5 })),
  ],
};

/**
 * @param {BaseAudioContext} context
 * @param {string} cue One that is not known is silent.
 * @param {number} [delay] In seconds.
 */
export function playCue(context, cue, delay = 0) {
  if (!Object.hasOwn(CUES, cue)) return;
  for (const { pitch, lasts, after = 0, glide = pitch, wave = "sine", loud = 1 } of CUES[cue]) {
    const from = context.currentTime + delay + after;
    const [tone, swell] = [context.createOscillator(), context.createGain()];
    tone.type = wave;
    tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(glide, from + lasts);
    // A tone that starts or stops at full strength clicks.
    swell.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(VOLUME * loud, from + 0.008)
      .exponentialRampToValueAtTime(0.002, from + lasts);
    tone.connect(swell).connect(context.destination);
    tone.start(from);
    tone.stop(from + lasts);
  }
}
