/** @import { Choices } from "./types.js" */

/** @param {HTMLFormElement} form */
function fields(form) {
  return [...form.elements].filter((it) => it instanceof HTMLInputElement || it instanceof HTMLSelectElement);
}

/**
 * @param {HTMLFormElement} form
 * @returns {Choices}
 */
export function readForm(form) {
  const entries = fields(form).map((field) => {
    if (field instanceof HTMLSelectElement) return [field.name, field.value || null];
    return [field.name, field.type === "checkbox" ? field.checked : field.value];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {HTMLFormElement} form
 * @param {Choices} choices
 */
export function fillForm(form, choices) {
  for (const field of fields(form).filter((it) => it.name in choices)) {
    const value = choices[field.name] ?? "";
    if (field instanceof HTMLInputElement && typeof value === "boolean") field.checked = value;
    else field.value = `${value}`;
    // A saved game may have a value that the list does not offer.
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.add(new Option(`${value}`, `${value}`, false, true));
  }
}
