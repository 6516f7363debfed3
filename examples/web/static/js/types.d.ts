// The JSON that the WebAssembly side sends.

export type Side = "you" | "computer";
export type Choices = Record<string, string | boolean | null>;

/** A step, and in a game on heaps the heap that it is taken from. */
export interface Move {
  heap?: number;
  step: number;
}

export type CountingChoices = {
  game: string | null;
  target: string;
  steps: string;
  convention: "normal" | "misere";
  level: string;
  opponent: "computer" | "person";
};

export interface Track {
  target: number;
  steps: number[];
  usesLeft: number[] | null;
  die: boolean;
  /** Only in a plain game does each count win or lose by itself. */
  winning: number[] | null;
}

export type Pattern =
  | { kind: "counts"; first: number[]; more: boolean; pair: number | null }
  | { kind: "nim"; misere: boolean }
  | { kind: "fibonacci" | "unknown" };

export interface Slip {
  number: number;
  count: number | null;
  better: Move;
}

export interface CountingState {
  choices: CountingChoices;
  isPlain: boolean;
  board: { track?: Track; heaps?: number[]; fullHeaps?: number[] };
  moves: { by: Side; move: Move }[];
  legal: Move[];
  best: Move | null;
  turn: Side | null;
  winner: Side | null;
  canUndo: boolean;
  lesson: { lostSeat: boolean; pattern: Pattern; slip: Slip | null } | null;
}

export interface Hand {
  cards: string[];
  total: number;
}

export interface View {
  hand: Hand;
  stood: boolean;
  other_cards: number;
  other_stood: boolean;
  other_hand: Hand | null;
  verdict: { reason: string } | null;
}

export interface HouseRules {
  target: string;
  maxCards: string;
  level: string;
  points: string;
  joker: string;
  fullHandWins: boolean;
  jokers: boolean;
  softAces: boolean;
  ties: "banker" | "challenger";
}

export interface TwentyOneState {
  choices: HouseRules & Choices;
  ready: boolean;
  coins: Record<Side, number>;
  wins: Record<Side, number>;
  stake: number | null;
  maxStake: number;
  view: View | null;
  banker: Side | null;
  turn: Side | null;
  gameWinner: Side | null;
  matchWinner: Side | null;
  odds: { chances: Record<"hit" | "stand" | "bust" | "target", number>; best: string } | null;
}

/** What both games' tables can do. */
export interface Table {
  save(): string;
  changeLevel(choices: string): boolean;
  isUnderWay(): boolean;
  playComputer(): void;
  free(): void;
}

/** What each game gives its session. */
export interface Game<T> {
  tables: { start(choices: string, key: Uint8Array): T; load(text: string): T };
  /** Draws the table, and returns the rules in play as the form would show them. */
  draw(): Choices;
  /** Turns what the form holds into what to start. */
  adjust(choices: Choices): Choices;
  /** Called when the form has been filled in. */
  filled(): void;
}

/** How a game ended, for the words that tell it. */
export interface Ending {
  winner: Side;
  reason: string;
  won: number;
  lost: number;
  stake: number;
  byJoker: boolean;
  rules: HouseRules;
}
