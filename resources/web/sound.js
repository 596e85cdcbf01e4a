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
 * @param {string} [wav] in base64, the first time
 */
export async function playSound(name, wav) {
  if (wav) {
    const bytes = Uint8Array.from(atob(wav), (letter) => letter.charCodeAt(0));
    sounds.set(name, new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer));
  }
  const buffer = await sounds.get(name)?.catch(() => null);
  if (buffer && speaker?.state === "running") {
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.start();
  }
}
