/** How long a digit waits for another, in milliseconds, when it could begin a larger step. */
const PATIENCE = 1000;

let typed = "";
let timer = 0;

const controls = () => [...document.querySelectorAll("section:not([hidden]) [data-key]:not([hidden])")].filter((it) => it instanceof HTMLElement);

/** @param {string} key */
function press(key) {
  clearTimeout(timer);
  typed = "";
  for (const control of controls()) control.classList.remove("typed");
  controls().find((it) => it.dataset.key === key)?.click();
}

/** @param {string} digit */
function typeDigit(digit) {
  clearTimeout(timer);
  typed += digit;
  const keys = controls().map((it) => it.dataset.key ?? "");
  if (!keys.some((key) => key !== typed && key.startsWith(typed))) return press(typed);
  for (const control of controls()) control.classList.toggle("typed", control.dataset.key === typed);
  timer = setTimeout(() => press(typed), PATIENCE);
}

/** @param {KeyboardEvent} event */
export function pressShortcut(event) {
  const typing = event.target instanceof Element && event.target.matches("select, input:not([type=checkbox])");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.key === "Shift") return;
  const key = event.key.normalize("NFKC").toLowerCase();
  if (/^\d$/.test(key)) return typeDigit(key);
  if (key !== "enter" || !typed) return press(key);
  event.preventDefault();
  press(typed);
}
