/** @import { CountingChoices, Ending, HouseRules, Pattern, Side, Slip } from "./types.js" */
import { unusualPoints } from "./points.js";

/** @param {Side} side */
const wins = (side) => (side === "you" ? "You win" : "The computer wins");

/** @param {string[]} choices */
const oneOf = (choices) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices).replaceAll("-", " to ");

/** @type {Record<string, string>} */
const VARIANTS = {
  "fibonacci-nim": "The first move may not say them all. After that, a move may be at most twice the one before.",
  "thirty-one": "Each move uses up a card, and there are four each of 1 to 6.",
  "die-31": "Each move tips the die a quarter turn, so it cannot be the face on top or the one opposite.",
};

/** @param {CountingChoices} rules */
const fate = ({ convention }) => (convention === "misere" ? "loses" : "wins");

export const english = {
  title: "Tally games",
  otherLanguage: "中文",
  countingTab: "Counting",
  twentyOneTab: "Twenty-one",
  you: "You",
  computer: "Computer",
  settings: "Rules and level",
  start: "Start",
  level: "Level",
  target: "Target",
  thinking: "The computer is thinking…",
  damaged: "The saved game was damaged, so this is a fresh one.",
  newer: "A newer version of this page has saved a game here. That game is kept, so this one will not be saved.",
  notSaved: "This browser refuses to save the game, so it will be lost if you leave or reload.",
  cannotBringBack: "This page cannot open that game.",
  /** @param {string} level */
  levelIs: (level) => `Level: ${level}`,
  notLoaded: "The games could not be loaded. Build the page, and open it from a web server.",

  game: "Game",
  "grab-30": "Grab 30",
  "grab-50": "Grab 50",
  "baskin-robbins-31": "Baskin Robbins 31",
  matchsticks: "21 matchsticks",
  bachet: "Bachet's 100",
  nim: "Nim",
  marienbad: "Marienbad",
  "fibonacci-nim": "Fibonacci nim",
  "thirty-one": "Thirty-one",
  "die-31": "31 with a die",
  ownRules: "Your own rules",
  opponent: "Play against",
  person: "Another person",
  twoPeople: "Two people",
  steps: "Steps",
  lastMove: "The last move",
  lastWins: "wins",
  lastLoses: "loses",
  whoStarts: "Who starts",
  coinToss: "Coin toss",
  beginner: "Beginner",
  casual: "Casual",
  skilled: "Skilled",
  perfect: "Perfect",
  showWinning: "Show hints",
  winningKey: "Land here to win",
  undo: "Undo",
  newGame: "New game",
  losingKey: "Saying this loses",
  bestKey: "Take from here to win",
  taken: "Taken",
  bringBackGame: "Bring back the last game",
  rematch: "Rematch from the other seat",
  noStepFits: "Every step is larger than the target. Put commas between steps, as in 1,2,3.",
  badTarget: "The target must be a whole number from 1 to 200.",
  badSteps: "Steps must be whole numbers from 1 up, as in 1,3,4 or 1-3.",
  /** @type {(side: Side, rules: CountingChoices) => string} */
  name: (side, { opponent }) =>
    opponent === "person" ? `Player ${side === "you" ? 1 : 2}` : side === "you" ? "You" : "The computer",
  /** @type {(side: Side, rules: CountingChoices) => string} */
  label: (side, { opponent }) => (opponent === "person" ? `Player ${side === "you" ? 1 : 2}` : side === "you" ? "You" : "Computer"),
  /** @param {number} count */
  count: (count) => `Count ${count}`,
  /** @type {(rules: CountingChoices, isPlain: boolean) => string} */
  goal: (rules, isPlain) => {
    if (!rules.target) return `Pick a match to take it and those after it. The last match ${fate(rules)}.`;
    return isPlain && /^1\b/.test(rules.steps) ? `Whoever says ${rules.target} ${fate(rules)}.` : `Up to ${rules.target}. The last move ${fate(rules)}.`;
  },
  /** @type {(rules: CountingChoices, isPlain: boolean) => string} */
  countingRules: (rules, isPlain) => {
    const { target, steps, game } = rules;
    const move = target
      ? `Count up to ${target} in turns, saying ${oneOf(steps.split(","))} number${steps === "1" ? "" : "s"} each time. `
      : "In turns, take as many matches as you like from one row. ";
    const variant = !isPlain && game && game in VARIANTS ? `${VARIANTS[game]} ` : "";
    return `${move}${variant}Whoever makes the last move ${fate(rules)}.`;
  },
  /** @param {string} numbers */
  say: (numbers) => `Say ${numbers}`,
  /** @type {(step: number, row: number) => string} */
  take: (step, row) => `Take ${step} from row ${row}`,
  /** @type {(row: number, left: number) => string} */
  heap: (row, left) => `Row ${row}: ${left} left`,
  /** @param {number} cards */
  cardsLeft: (cards) => `${cards} left`,
  /** @param {number} face */
  dieShows: (face) => `The die shows ${face}`,
  /** @param {string} name */
  saidBy: (name) => `said by ${name.replace(/^You|^The/, (word) => word.toLowerCase())}`,
  /** @type {(name: string, numbers: string) => string} */
  said: (name, numbers) => `${name} said ${numbers}. `,
  /** @type {(name: string, step: number, row: number) => string} */
  took: (name, step, row) => `${name} took ${step} from row ${row}. `,
  /** @type {(name: string, isFirst: boolean) => string} */
  toMove: (name, isFirst) => (name === "You" ? (isFirst ? "You start." : "Your turn.") : isFirst ? `${name} starts.` : `${name}'s turn.`),
  /** @type {(winner: string, last: string | undefined, count: number | null) => string} */
  countingEnd: (winner, last, count) =>
    (last ? `${last} made the last move${count === null ? "" : `, to ${count}`}.` : "No step fits.") +
    ` ${winner} ${winner === "You" ? "win" : "wins"}!`,
  /** @param {Slip} slip */
  slip: ({ number, count, better }) =>
    count === null
      ? ` At move ${number} you could have won by taking ${better.step} from row ${(better.heap ?? 0) + 1}.`
      : ` At ${count} you could have won by going to ${count + better.step}.`,
  /** @param {string} name */
  lostSeat: (name) => `${name} had the losing seat: with best play, the other seat always wins. `,
  /** @param {Pattern} pattern */
  pattern: (pattern) => {
    switch (pattern.kind) {
      case "counts":
        return (
          `To win, land on ${pattern.first.join(", ")}${pattern.more ? " …" : ""}: whatever they say, you can ` +
          (pattern.pair ? `bring the two moves to ${pattern.pair}.` : "reach another of these, or have won.")
        );
      case "nim":
        return (
          "To win, split each row into 4s, 2s and 1s, at most one of each, and leave an even number of every size." +
          (pattern.misere ? " When only single matches would be left, leave an odd number of them." : "")
        );
      case "fibonacci":
        return "To win, write what is left as a sum of 1, 2, 3, 5, 8, 13, always taking the largest that fits, and say the smallest part.";
      default:
        return "Show the hints to see a winning move whenever there is one.";
    }
  },

  hit: "Hit",
  stand: "Stand",
  deal: "Deal",
  stake: "Stake",
  stood: "Stood",
  banker: "Banker",
  challenger: "Challenger",
  random: "Random",
  /** @param {string} total */
  standsAt: (total) => `Stands at ${total}`,
  expert: "Expert",
  maxCards: "Hand limit",
  faces: "J, Q, K count",
  ties: "Ties go to",
  jokers: "Jokers",
  softAces: "Soft aces",
  fullHandWins: "Full hand wins",
  points: "Points, from A to K",
  asListed: "As listed",
  jokerCounts: "A joker counts",
  badPoints: "The points must be 13 whole numbers from 1 to 100, for the ace up to the king.",
  badJoker: "A joker must count a whole number from 1 to 1000.",
  bringBackMatch: "Bring back the last match",
  advised: "Advised",
  preparing: "The expert is getting ready…",
  showOdds: "Show the odds",
  newMatch: "New match",
  placeStake: "Choose a stake, and deal.",
  yourTurn: "Hit or stand?",
  faceDown: "A face-down card",
  winByHitting: "Win by hitting",
  winByStanding: "Win by standing",
  nextBusts: "Next card busts",
  noOdds: "These rules are too large for exact odds.",
  tooLarge: "These rules are too large for the expert. Lower the target or the hand limit, or pick another level.",
  /** @param {string} target */
  nextMakes: (target) => `Next card makes ${target}`,
  /** @param {number} total */
  total: (total) => `Total ${total}`,
  /** @param {number} coins */
  coins: (coins) => `${coins} coins`,
  /** @param {number} most */
  badStake: (most) => `The stake must be 1 to ${most}.`,
  /** @param {string} percent */
  solving: (percent) => `The expert is solving these rules… ${percent}`,
  /** @type {(you: number, computer: number) => string} */
  score: (you, computer) => `Games: you ${you}, computer ${computer}`,
  /** @param {Side} winner */
  matchEnd: (winner) => ` ${wins(winner)} the match.`,
  /** @type {(rank: string, suit: string) => string} */
  card: (rank, suit) =>
    suit === "J" ? "Joker" : `${rank} of ${{ C: "clubs", D: "diamonds", H: "hearts", S: "spades" }[suit]}`,
  /** @param {HouseRules} rules */
  twentyOneRules: ({ target, maxCards, points, joker, jokers, softAces, fullHandWins, ties }) =>
    `Not blackjack: both hands are hidden. Get closest to ${target} without going over, with up to ${maxCards} cards.\n` +
    "Each player is dealt one card. Then, in each round, first the banker and then the challenger hits or stands. " +
    "The banker is whoever goes first, and you take turns to bank. Standing is final, and the other player may go on alone.\n" +
    `The game ends after a round in which anyone reaches or passes ${target}, or when nobody can draw. ` +
    `A hand over ${target} is bust and loses. If both are bust, the lower total wins. The ${ties} wins ties.` +
    `${fullHandWins ? ` A full hand of ${maxCards} cards that is not bust beats any other.` : ""}\n` +
    `Cards count as shown, with ${[...unusualPoints(points), ...(jokers ? [`joker = ${joker}`] : [])].join(", ")}.` +
    (softAces ? " One ace counts ten more if that fits." : ""),
  /** @param {Ending} ending */
  gameEnd: ({ winner, reason, won, lost, stake, byJoker, rules }) => {
    const why = {
      tie: `both have ${won}, and ties go to the ${rules.ties}`,
      bust: `${winner === "you" ? "the computer" : "you"} went bust with ${lost}`,
      both_bust: `both went bust, and ${won} is lower than ${lost}`,
      full_hand: `a full hand of ${won} beats ${lost}`,
    }[reason];
    return `${byJoker ? "A joker ended the game. " : ""}${wins(winner)} ${stake} coin${stake === 1 ? "" : "s"}: ${why ?? `${won} beats ${lost}`}.`;
  },
};
