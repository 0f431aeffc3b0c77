// The piezo through the speakers, softened. Having none does not matter.

const VOLUME = 0.12;
const RING_S = 0.6;
const FADE_S = 0.03;

/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode | undefined} */
let ringing;

/** @param {number} hertz it takes over from the tone before, and 0 is silence */
export function playTone(hertz) {
  // A browser allows sound only once the page has been touched.
  if (!navigator.userActivation?.hasBeenActive || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") {
    audio.resume();
    return;
  }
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
