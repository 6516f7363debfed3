/** @import { CardState, Table } from "./types.js" */
import { recall, remember } from "./storage.js";

/**
 * The field for a stake. It offers what the game on the table suggests, so each match has a stake
 * of its own. What the player types there lasts, even over a reload, until the position changes.
 */
export class StakeField {
  /**
   * The position that was last drawn.
   * @type {{ table: Table, moveCount: number, turn: number | null } | null}
   */
  #drawn = null;

  /** @param {HTMLInputElement} input */
  constructor(input) {
    this.input = input;
    input.addEventListener("input", () => remember(input.id, input.value));
    input.addEventListener("focus", () => input.select());
  }

  /**
   * @param {Table} table
   * @param {CardState} state
   */
  draw(table, { legal, stake, maxStake, moveCount, turn }) {
    this.input.readOnly = !legal.includes("stake");
    const drawn = this.#drawn;
    this.#drawn = { table, moveCount, turn };
    if (drawn?.table === table && drawn.moveCount === moveCount && drawn.turn === turn) return;

    const typedBeforeReload = drawn === null ? recall(this.input.id) : null;
    if (typedBeforeReload && Number(typedBeforeReload) <= maxStake) {
      this.input.value = typedBeforeReload;
      return;
    }
    remember(this.input.id, null);
    if (stake !== null) this.input.value = stake;
    // The next person's typing then replaces what is offered.
    if (document.activeElement === this.input) this.input.select();
  }
}
