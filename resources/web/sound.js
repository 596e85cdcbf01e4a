// A browser allows no sound before a first touch, so each touch wakes the speaker.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

function wake() {
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

addEventListener("pointerup", wake);
addEventListener("keydown", wake);

/**
 * @param {string} name
 * @param {ArrayBuffer} wav
 */
export function keepSound(name, wav) {
  sounds.set(name, new OfflineAudioContext(1, 1, 44100).decodeAudioData(wav));
}

/** @param {string} name */
export async function playSound(name) {
  const buffer = await sounds.get(name)?.catch(() => null);
  if (buffer && speaker?.state === "running") {
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.start();
  }
}
