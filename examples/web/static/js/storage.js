// A browser may refuse storage. The games then work, but do not outlast a reload.

const PREFIX = "tally-games.";

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Returns whether the browser allowed it.
 * @param {string} key
 * @param {string | null} value
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * The rest of each stored name that begins with `start`.
 * @param {string} start
 */
export function namesUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

/**
 * Makes a control outlast a reload.
 * @param {HTMLInputElement} input
 */
export function keep(input) {
  const isBox = input.type === "checkbox";
  const kept = recall(input.id);
  if (isBox) input.checked = kept === "true";
  else if (kept !== null) input.value = kept;
  input.addEventListener("input", () => remember(input.id, isBox ? `${input.checked}` : input.value));
}

/**
 * A solved strategy can take megabytes, so it has a store of its own and cannot crowd out a game.
 * Failing here costs only the time to solve again.
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>}
 */
function withStrategies(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${PREFIX}strategies`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("solved");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("solved", "readwrite");
      const request = ask(transaction.objectStore("solved"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

export const recallStrategy = () => withStrategies((store) => store.get("latest"));

/** @param {string} text */
export const rememberStrategy = (text) => withStrategies((store) => store.put(text, "latest"));
