// The piezo through the speakers, softened. Having none does not matter.

const VOLUME = 0.12;
const RING_S = 0.6;
const FADE_S = 0.03;
const REST_AFTER_MS = 4000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode | undefined} */
let ringing;
let restTimer = 0;

export function listenForSound() {
  addEventListener("pointerup", wake);
  addEventListener("keydown", wake);
}

/** A browser allows sound only after a touch or a key. Left running, even silence costs power. */
function wake() {
  if (!window.AudioContext || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio?.suspend(), REST_AFTER_MS);
}

/** @param {number} hertz it takes over from the tone before, and 0 is silence */
export function playTone(hertz) {
  wake();
  if (!audio) return;
  const now = audio.currentTime;
  ringing?.gain.setTargetAtTime(0, now, FADE_S);
  ringing = undefined;
  if (!hertz) return;
  const swell = new GainNode(audio, { gain: 0 });
  swell.gain.setTargetAtTime(VOLUME, now, 0.002);
  swell.gain.setTargetAtTime(0, now + 0.01, RING_S / 4);
  ringing = new GainNode(audio);
  const wave = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  wave.connect(swell).connect(ringing).connect(audio.destination);
  wave.start();
  wave.stop(now + RING_S);
}
