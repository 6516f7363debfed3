// The JSON that the WebAssembly side sends.

export type Side = "you" | "computer";
export type Choices = Record<string, string | boolean | null>;

export interface CountingState {
  choices: { target: string; steps: string; convention: "normal" | "misere" };
  target: number;
  steps: number[];
  legal: number[];
  saidBy: Side[];
  lastStep: number | null;
  winning: number[];
  turn: Side | null;
  winner: Side | null;
  canUndo: boolean;
  slip: { count: number; better: number } | null;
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
  faces: string | null;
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
  odds: { hit: number; stand: number; bust: number; target: number; best: string } | null;
}

/** What both games' tables can do. */
export interface Table {
  save(): string;
  playComputer(): void;
  free(): void;
}

/** How a game ended, for the words that tell it. */
export interface Ending {
  winner: Side;
  reason: string;
  won: number;
  lost: number;
  stake: number;
  rules: HouseRules;
}
