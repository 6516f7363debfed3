/** It outlasts the gap in a double click or a double tap, in milliseconds. */
export const PAUSE = 400;

/**
 * The short pause after any move, in which no other is taken. Without it the second half of a double
 * click, a double tap or a doubled key would play a position that nobody has seen, perhaps for
 * someone else. It goes by time alone, since not every device says which press is a second one.
 */
export class Pause {
  #section;
  #timer = 0;

  /** @param {HTMLElement} section has the class `paused` meanwhile, which dims its move controls */
  constructor(section) {
    this.#section = section;
  }

  get isOn() {
    return this.#section.classList.contains("paused");
  }

  begin() {
    this.end();
    this.#section.classList.add("paused");
    this.#timer = setTimeout(() => this.end(), PAUSE);
  }

  end() {
    clearTimeout(this.#timer);
    this.#section.classList.remove("paused");
  }
}
