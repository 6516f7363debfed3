/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * A button that is truly disabled would drop the keyboard's focus at every turn.
 * @param {Element} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.ariaDisabled = String(!enabled);
}

/** Two taps this close, in milliseconds and pixels, are one double tap. */
const DOUBLE_TAP = { time: 350, distance: 24 };
let lastTap = { time: -Infinity, x: 0, y: 0 };

/**
 * A phone need not count its taps in `detail`, as a mouse counts its clicks.
 * @param {MouseEvent} event
 */
function isSecondClick(event) {
  if (event.detail > 1) return true;
  if (!(event instanceof PointerEvent) || event.pointerType !== "touch") return false;
  const { time, x, y } = lastTap;
  lastTap = { time: event.timeStamp, x: event.screenX, y: event.screenY };
  return lastTap.time - time < DOUBLE_TAP.time && Math.hypot(lastTap.x - x, lastTap.y - y) < DOUBLE_TAP.distance;
}

/**
 * The second half of a double click is ignored, since it would land on the next position.
 * @param {HTMLElement} button
 * @param {() => void} action
 */
export function onPress(button, action) {
  button.addEventListener("click", (event) => {
    if (!isSecondClick(event) && button.ariaDisabled !== "true") action();
  });
}
