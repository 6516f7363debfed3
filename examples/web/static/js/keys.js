/** How long a digit waits for another, in milliseconds, when it could begin a larger legal step. */
const PATIENCE = 1000;

let typed = "";
let timer = 0;

const controls = () => [...document.querySelectorAll("section:not([hidden]) [data-key]:not([hidden])")].filter((it) => it instanceof HTMLElement);

/** Digits are meant for the position in which they were typed, so any change drops them. */
export function forgetTyping() {
  clearTimeout(timer);
  typed = "";
  for (const control of document.querySelectorAll(".typed")) control.classList.remove("typed");
}

/** @param {string} key */
function press(key) {
  forgetTyping();
  controls().find((it) => it.dataset.key === key)?.click();
}

/** @param {string} digit */
function typeDigit(digit) {
  clearTimeout(timer);
  typed += digit;
  const legal = controls().filter((it) => it.ariaDisabled !== "true").map((it) => it.dataset.key ?? "");
  if (!legal.some((key) => key !== typed && key.startsWith(typed))) return press(typed);
  for (const control of controls()) control.classList.toggle("typed", control.dataset.key === typed);
  timer = setTimeout(() => press(typed), PATIENCE);
}

/** @param {KeyboardEvent} event */
export function pressShortcut(event) {
  // A held Enter would press the focused button again and again.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.matches("form select, input:not([type=checkbox])")) return;
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
  const key = event.key.normalize("NFKC").toLowerCase();
  // The list would take the key for the start of a title, and pick that game.
  if (target.matches(".picker") && /^\w$/.test(key)) event.preventDefault();
  if (event.repeat) return;
  if (/^\d$/.test(key)) return typeDigit(key);
  if (key !== "enter" || !typed) return press(key);
  event.preventDefault();
  press(typed);
}
