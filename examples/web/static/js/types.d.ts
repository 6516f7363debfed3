// What the WebAssembly side offers, and the JSON that it sends. A number that may not fit in
// JavaScript's, such as a seat's coins, comes as text.

import { Voice } from "../pkg/tally_games_web.js";

/** The fields of a form, by name: a game's rules and its settings. */
export type Choices = Record<string, string | boolean | null>;

/** One game and its settings, on the WebAssembly side. */
export interface Table {
  save(): string;
  /** Its `Choices`, as JSON. */
  choices(): string;
  /** Takes up the settings among some `Choices`, and keeps its rules. */
  adopt(choices: string): void;
  /** Whether `adopt` would change the story of the game, so that a new one must start. */
  wouldRewrite?(choices: string): boolean;
  /** Whether there is anything to lose by replacing it. */
  hasBegun(): boolean;
  isOver(): boolean;
  /** Plays a person's move, or returns why not: a sentence, or the name of a label. */
  play(move: string, voice: Voice): string | undefined;
  playComputer(): void;
  free(): void;
}

/** A kind of game, which has a tab of the page. One game is kept for each id of a set of rules. */
export interface Kind<T> {
  /** Names the tab in the address, and its games in storage. */
  name: string;
  tables: { start(choices: string, key: Uint8Array): T; load(text: string): T };
  /** The `Choices` that say who is playing, and how well. */
  players: string[];
  /** The library's names of the games that the picker always offers. Each is also an id. */
  namedGames: string[];
  idOf(choices: Choices): string;
  rulesOf(id: string): Choices;
  /** What the picker calls rules that have no name. */
  describe(rules: Choices): string;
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
  /** By seat. */
  names: string[];
  /** The player's seat against the computer, or else the first. */
  ownSeat: number;
  /** Whether the rules are only a target, steps and a convention. */
  isPlain: boolean;
  /** A game has either a track or heaps. */
  track: Track | null;
  heaps: { atFirst: number; left: number }[];
  legal: Move[];
  /** The winning move, if a hint is asked for and there is one. */
  best: Move | null;
}

/** A step, and in a game on heaps the heap that it is taken from. */
export interface Move {
  heap?: number;
  step: number;
}

export interface Track {
  target: number;
  isMisere: boolean;
  /** The counts on which the game can end. */
  lastNumbers: number[];
  count: number;
  /** The seat that said each number so far. */
  saidBy: number[];
  steps: Step[];
  dieFace: number | null;
  /** Only in a plain game does each count win or lose by itself. */
  winningCounts: number[] | null;
}

export interface Step {
  step: number;
  /** How many more times it may be played, if that is limited. */
  usesLeft: number | null;
}

export interface CardState extends State {
  turn: number | null;
  /** The moves that a person may make, as the buttons name them in `data-move`. */
  legal: string[];
  advice: string | null;
  best: string | null;
  /** What the field for the stake shows, or `null` to leave it as it is. */
  stake: string | null;
  /** What the buttons Half and All put in that field, or `null` unless a stake is due. */
  halfAndAll: [string, string] | null;
}

export interface Seat {
  name: string;
  cards: string[];
  /** How many more cards lie face down. */
  hidden: number;
  total: string | null;
  coins?: string;
  isBanker?: boolean;
  /** The name of a label, such as `stood`. */
  state: string | null;
}

export interface TwentyOneState extends CardState {
  you: Seat;
  computer: Seat;
  /** Whether odds are asked for, but the rules are too large. */
  lacksAdvice: boolean;
  level: string;
  /** The level that takes over after this hand, if another was chosen. */
  nextLevel: string | null;
  wins: number;
  losses: number;
}

export interface OpenTableState extends CardState {
  /** The latest move in words, for those who cannot see the cards. */
  news: string | null;
  isInPlay: boolean;
  /** The numbers of the people who have left with coins. */
  away: number[];
  /** Whether this table has each of the buttons that not every table has. */
  offers: Record<string, boolean>;
  banker: Omit<Seat, "name">;
  seats: TableSeat[];
}

export interface TableSeat {
  name: string;
  coins: string;
  hasTheTurn: boolean;
  hasPassed: boolean;
  /** What it has staked on the round that is not yet dealt. */
  nextStake: string | null;
  hands: TableHand[];
}

export interface TableHand {
  cards: string[];
  total: string;
  stake: string;
  /** Names of labels, such as `doubled`. */
  states: string[];
  /** The coins that it won, once it is settled. */
  gain: string | null;
  isInPlay: boolean;
}
