// The JSON that the WebAssembly side sends.

export type Side = "you" | "computer";
export type Choices = Record<string, string | boolean | null>;

/** A step, and in a game on heaps the heap that it is taken from. */
export interface Move {
  heap?: number;
  step: number;
}

export interface Track {
  target: number;
  count: number;
  steps: number[];
  usesLeft: number[] | null;
  die: boolean;
  /** Only in a plain game does each count win or lose by itself. */
  winning: number[] | null;
}

/** What every game's state has. */
export interface State {
  rules: string;
  status: string;
  /** Whether the page waits for the computer. */
  isWaiting: boolean;
  isOver: boolean;
}

export interface CountingState extends State {
  goal: string;
  hint: string | null;
  lesson: { text: string; offersRematch: boolean } | null;
  names: Record<Side, string>;
  isPlain: boolean;
  board: { track?: Track; heaps?: number[]; fullHeaps?: number[] };
  moves: { by: Side; move: Move }[];
  legal: Move[];
  /** The winning move, if a hint is asked for and there is one. */
  best: Move | null;
}

export interface Seat {
  name: string;
  cards: string[];
  /** How many more cards lie face down. */
  hidden: number;
  total: string | null;
  coins?: string;
  stake?: string | null;
  isBanker?: boolean;
  hasStood?: boolean;
  isToMove?: boolean;
}

export interface CardState extends State {
  seats: Seat[];
  legal: string[];
  advice: string | null;
  best: string | null;
}

export interface TwentyOneState extends CardState {
  isReady: boolean;
  isInPlay: boolean;
  lacksAdvice: boolean;
  /** The level that is playing, which the form's may be waiting to replace. */
  level: string;
  wins: [you: number, computer: number];
  stake: string;
  maxStake: number;
}

export interface OpenTableState extends CardState {
  banker: Omit<Seat, "name">;
  doubling: boolean;
  moves: number;
  /** The stake to offer, if a person is asked for one. */
  stake: string | null;
}

/** What every game's table can do. */
export interface Table {
  save(): string;
  choices(): string;
  adopt(choices: string): void;
  hasBegun(): boolean;
  play(text: string, voice: import("../pkg/tally_games_web.js").Voice): string | undefined;
  playComputer(): void;
  free(): void;
}

/** What each game gives its session. */
export interface Game<T> {
  tables: { start(choices: string, key: Uint8Array): T; load(text: string): T };
  /** The ids that the picker always offers, which are the library's names for them. */
  names: string[];
  /** The id of a set of rules. One game is kept for each. */
  idOf(choices: Choices): string;
  /** The reverse. */
  rulesOf(id: string): Choices;
  /** What the picker calls rules that have no name. */
  label(rules: Choices): string;
  draw(): State;
  /** Turns what the form holds into what to start. */
  adjust?(choices: Choices): Choices;
  /** Called when the form has been filled in. */
  filled?(): void;
}
