// Effects and music. A damaged file, or a browser that stays silent until it is touched, is no error.

/** @type {HTMLAudioElement | undefined} */
let music;

/** @param {Uint8Array} file It may be a view of the program's memory. */
function open(file) {
  const audio = new Audio(URL.createObjectURL(new Blob([file.slice()])));
  audio.onended = audio.onerror = () => URL.revokeObjectURL(audio.src);
  return audio;
}

/** @param {number} volume */
function bounded(volume) {
  return Math.min(Math.max(volume || 0, 0), 1);
}

/** @param {Uint8Array} file @param {number} volume */
export function playOnce(file, volume) {
  const audio = Object.assign(open(file), { volume: bounded(volume) });
  audio.play().catch(() => URL.revokeObjectURL(audio.src));
}

function resume() {
  music
    ?.play()
    .catch(
      ({ name }) => name === "NotAllowedError" && addEventListener("pointerup", resume, { once: true, capture: true }),
    );
}

/** @param {Uint8Array} file Empty for none. */
export function changeMusic(file) {
  music?.pause();
  URL.revokeObjectURL(music?.src ?? "");
  music = file.length ? Object.assign(open(file), { loop: true }) : undefined;
  resume();
}

/** @param {number} volume */
export function setMusicVolume(volume) {
  if (music) music.volume = bounded(volume);
}
