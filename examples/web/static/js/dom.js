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

/**
 * @param {Element} button
 * @param {() => void} action
 */
export function onPress(button, action) {
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") action();
  });
}

/**
 * A move's button acts even when it is barred, so that the game can say why. The second half of a
 * double click is ignored, since it would make the same move in the next position.
 * @param {Element} button
 * @param {() => void} action
 */
export function onMove(button, action) {
  button.addEventListener("click", (event) => {
    if (event instanceof MouseEvent && event.detail <= 1) action();
  });
}
