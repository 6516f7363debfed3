/**
 * The element that the selector finds, which must exist and be of this type.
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
 * A new element. Children that are strings become text, never markup.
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
 * Marks a button as usable or not. One that is truly disabled would drop the keyboard's focus at
 * every turn, and a barred move could not be pressed to ask why.
 * @param {Element} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.ariaDisabled = String(!enabled);
}

/**
 * Gives a list these options. If it has them already it is left alone, since new options would
 * close it under a player who has it open while the computer moves.
 * @param {HTMLSelectElement} list
 * @param {HTMLOptionElement[]} options
 */
export function setOptions(list, options) {
  const isSame =
    options.length === list.length &&
    options.every((option, place) => option.isEqualNode(list.options[place]));
  if (!isSame) list.replaceChildren(...options);
}
