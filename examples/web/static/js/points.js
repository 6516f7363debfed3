const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/**
 * Each rank that does not count as its own number, with its points: "A = 1", "J = 11".
 * @param {string} points thirteen numbers, from the ace to the king
 */
export function unusualPoints(points) {
  return points.split(",").flatMap((it, place) => (it === RANKS[place] ? [] : [`${RANKS[place]} = ${it}`]));
}
