import { english } from "./english.js";
import { chinese } from "./chinese.js";
import { find } from "./dom.js";
import { recall, remember } from "./storage.js";

let isChinese = (recall("language") ?? navigator.language).startsWith("zh");

export function labels() {
  return isChinese ? chinese : english;
}

/**
 * The fixed text with this name, or the name itself if there is none.
 * @param {string} key
 */
export function text(key) {
  const found = /** @type {Record<string, unknown>} */ (labels())[key];
  return typeof found === "string" ? found : key;
}

export function switchLanguage() {
  isChinese = !isChinese;
  remember("language", isChinese ? "zh" : "en");
}

export function translatePage() {
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
  document.title = labels().title;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(element.getAttribute("data-text") ?? "");
  }
  find(document, "#language", HTMLElement).lang = isChinese ? "en" : "zh-Hans";
}

/**
 * Shows a fixed text, which then follows the language.
 * @param {HTMLElement} element
 * @param {string} key
 */
export function show(element, key) {
  element.dataset.text = key;
  element.textContent = text(key);
}
