// One alarm for each actor.

/** @type {Map<number, {due: number, timer: ReturnType<typeof setTimeout>}>} */
const alarms = new Map();

/**
 * An alarm that is set for sooner stays as it is.
 * @param {number} actor
 * @param {number} milliseconds
 * @param {() => void} ring
 */
export function setAlarm(actor, milliseconds, ring) {
  const due = performance.now() + milliseconds;
  const earlier = alarms.get(actor);
  if (earlier && earlier.due <= due) return;
  clearTimeout(earlier?.timer);
  const timer = setTimeout(() => {
    alarms.delete(actor);
    ring();
  }, milliseconds);
  alarms.set(actor, { due, timer });
}
