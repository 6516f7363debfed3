// The numbers of a game on one count, and its die.

/** @import { CountingState, Move, Track } from "./types.js" */
import { find, make } from "./dom.js";
import { labels } from "./language.js";
import { sayLabel } from "./steps.js";

/**
 * For each face of the die, the places that have a pip, in a grid of three by three.
 * @type {Record<number, number[]>}
 */
const PIPS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** The room that a star needs above its tile, in pixels. */
const STAR_ROOM = 8;

const list = find(document, "#track", HTMLElement);
const die = find(document, "#die", HTMLElement);

/**
 * Draws a tile for each number, or none in a game on heaps.
 * @param {CountingState} state
 * @param {boolean} showsHints
 * @param {(move: Move) => void} play
 */
export function drawTrack(state, showsHints, play) {
  const track = state.track;
  if (!track) {
    list.replaceChildren();
    return;
  }
  const starred = showsHints ? winningCounts(track, state.best) : [];
  const tiles = [];
  for (let number = 1; number <= track.target; number += 1) {
    tiles.push(makeTile(number, starred.includes(number), track, state));
  }
  for (const move of state.legal) {
    makePlayable(tiles[track.count + move.step - 1], sayLabel(track.count, move.step), () =>
      play(move),
    );
  }
  list.replaceChildren(...tiles);
  scrollToTile(tiles[Math.max(track.count - 1, 0)]);
}

/** @param {number | null} face */
export function drawDie(face) {
  die.hidden = face === null;
  if (face === null) return;
  die.ariaLabel = labels().dieShows(face);
  die.replaceChildren();
  for (let place = 0; place < 9; place += 1) {
    die.append(make("span", PIPS[face].includes(place) ? "on" : ""));
  }
}

/**
 * The class that gives a seat its colour. When two people play, the second has the computer's.
 * @param {number} seat
 * @param {CountingState} state
 */
export function colourOf(seat, { ownSeat }) {
  return seat === ownSeat ? "you" : "computer";
}

/**
 * A variant has no fixed winning counts, so only the one that the best move lands on is known.
 * @param {Track} track
 * @param {Move | null} best
 */
function winningCounts(track, best) {
  if (track.winningCounts) return track.winningCounts;
  return best ? [track.count + best.step] : [];
}

/**
 * @param {number} number
 * @param {boolean} isStarred
 * @param {Track} track
 * @param {CountingState} state
 */
function makeTile(number, isStarred, track, state) {
  const tile = make("li", "", `${number}`);
  const description = [`${number}`];
  if (number <= track.count) {
    const seat = track.saidBy[number - 1];
    tile.classList.add(colourOf(seat, state));
    description.push(state.names[seat]);
  }
  if (track.lastNumbers.includes(number)) {
    tile.classList.add(track.isMisere ? "losing" : "target");
    if (track.isMisere) description.push(labels().losingNumber);
  }
  if (isStarred) {
    tile.classList.add("winning");
    description.push(labels().winningNumber);
  }
  tile.ariaLabel = description.join(", ");
  return tile;
}

/**
 * @param {HTMLElement} tile
 * @param {string} description
 * @param {() => void} play
 */
function makePlayable(tile, description, play) {
  const button = make("button", "", ...tile.childNodes);
  button.ariaLabel = description;
  // The buttons under the track are the keyboard's way to the same moves.
  button.tabIndex = -1;
  button.addEventListener("click", play);
  tile.classList.add("next");
  tile.append(button);
}

/**
 * Centres the tile's row and the two after it. If they do not fit, the tile's row goes at the top.
 * @param {HTMLElement} tile
 */
function scrollToTile(tile) {
  const spareHeight = list.clientHeight - 3 * tile.offsetHeight;
  list.scrollTop = tile.offsetTop - Math.max(STAR_ROOM, spareHeight / 2);
}
