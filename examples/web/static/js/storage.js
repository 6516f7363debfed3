// A browser may refuse storage. The games then work, but do not outlast a reload.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`tally-games.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`tally-games.${key}`, value);
  } catch {
    console.warn("this browser does not let the page save the game");
  }
}
