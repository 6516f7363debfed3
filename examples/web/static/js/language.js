import { chinese } from "./chinese.js";
import { find } from "./dom.js";
import { english } from "./english.js";
import { recall, remember } from "./storage.js";

let isChinese = (recall("language") ?? navigator.language).startsWith("zh");

export function labels() {
  return isChinese ? chinese : english;
}

/**
 * The fixed label with this name, or the name itself if there is none.
 * @param {string} name
 */
export function label(name) {
  const found = /** @type {Record<string, unknown>} */ (labels())[name];
  return typeof found === "string" ? found : name;
}

/**
 * The WebAssembly side refuses with an error whose message is the name of a label.
 * @param {unknown} error
 */
export function labelNameOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Shows a fixed label, which then follows the language. An empty name clears it.
 * @param {HTMLElement} element
 * @param {string} name
 */
export function showLabel(element, name) {
  element.dataset.text = name;
  element.textContent = label(name);
}

export function translatePage() {
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
  document.title = labels().title;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = label(element.getAttribute("data-text") ?? "");
  }
  // This button is labelled in the language that it switches to.
  find(document, "#language", HTMLElement).lang = isChinese ? "en" : "zh-Hans";
}

export function switchLanguage() {
  isChinese = !isChinese;
  remember("language", labels().language);
  translatePage();
}
