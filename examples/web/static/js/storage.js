// A browser may refuse storage. The games then work, but do not outlast a reload.

const PREFIX = "tally-games.";

/** @typedef {"localStorage" | "sessionStorage"} Where The second is for one browser tab alone. */

/**
 * @param {string} key
 * @param {Where} where
 */
export function recall(key, where = "localStorage") {
  try {
    return window[where].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Stores a value, or with `null` removes it. Returns whether the browser allowed that.
 * @param {string} key
 * @param {string | null} value
 * @param {Where} where
 */
export function remember(key, value, where = "localStorage") {
  try {
    if (value === null) window[where].removeItem(PREFIX + key);
    else window[where].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * The rest of each stored key that begins with `start`.
 * @param {string} start
 */
export function keysUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

/**
 * Makes a checkbox outlast a reload. It is stored under its id, which must therefore not change.
 * @param {HTMLInputElement} box
 */
export function keepChecked(box) {
  box.checked = recall(box.id) === "true";
  box.addEventListener("change", () => remember(box.id, String(box.checked)));
}

/**
 * Makes one request of the store of strategies. A strategy can take megabytes, so it is kept in
 * IndexedDB, where it cannot crowd out a game. A failure gives `undefined`, and costs only the time
 * to solve again.
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>}
 */
function askStrategies(ask) {
  const answer = new Promise((resolve, reject) => {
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
  });
  return answer.catch(() => undefined);
}

export function recallStrategy() {
  return askStrategies((store) => store.get("latest"));
}

/** @param {string | undefined} text */
export function rememberStrategy(text) {
  return askStrategies((store) => store.put(text, "latest"));
}
