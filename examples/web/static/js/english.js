/** @import { CountingState, Ending, HouseRules, Side } from "./types.js" */

/** @param {Side} side */
const wins = (side) => (side === "you" ? "You win" : "The computer wins");

/** @param {string[]} choices */
const oneOf = (choices) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices).replaceAll("-", " to ");

export const english = {
  title: "Tally games",
  otherLanguage: "中文",
  countingTab: "Grab 30",
  twentyOneTab: "Twenty-one",
  you: "You",
  computer: "Computer",
  settings: "Rules and level",
  start: "Start",
  level: "Level",
  target: "Target",
  thinking: "The computer is thinking…",
  damaged: "The saved game was damaged, so this is a fresh one.",
  notLoaded: "The games could not be loaded. Build the page, and open it from a web server.",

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
  showWinning: "Show winning positions",
  winningKey: "Land here to win",
  undo: "Undo",
  newGame: "New game",
  youStart: "You start.",
  badTarget: "The target must be a whole number from 1 to 200.",
  badSteps: "Steps must be whole numbers from 1 up, as in 1,3,4 or 1-3.",
  /** @param {CountingState["choices"]} rules */
  countingRules: ({ target, steps, convention }) =>
    `Count up to ${target} in turns, saying ${oneOf(steps.split(","))} number${steps === "1" ? "" : "s"} each time. ` +
    `Whoever makes the last move ${convention === "misere" ? "loses" : "wins"}.`,
  /** @param {string} numbers */
  say: (numbers) => `Say ${numbers}`,
  /** @param {string} numbers */
  computerSaid: (numbers) => `The computer said ${numbers}. Your turn.`,
  /** @type {(winner: Side, last: Side | undefined, count: number) => string} */
  countingEnd: (winner, last, count) =>
    (last ? `${last === "you" ? "You" : "The computer"} made the last move, to ${count}.` : "No step fits.") +
    ` ${wins(winner)}!`,
  /** @type {(count: number, better: number) => string} */
  slip: (count, better) => ` At ${count} you could have won by going to ${count + better}.`,

  hit: "Hit",
  stand: "Stand",
  deal: "Deal",
  stake: "Stake",
  stood: "Stood",
  banker: "Banker",
  challenger: "Challenger",
  random: "Random",
  standAt15: "Stands at 15",
  standAt17: "Stands at 17",
  expert: "Expert",
  maxCards: "Hand limit",
  faces: "J, Q, K count",
  ties: "Ties go to",
  jokers: "Jokers",
  softAces: "Soft aces",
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
  twentyOneRules: ({ target, maxCards, faces, jokers, softAces, ties }) =>
    `Not blackjack: both hands are hidden. Get closest to ${target} without going over, with up to ${maxCards} cards. ` +
    `An ace counts ${softAces ? "1 or 11" : "1"}; J, Q, K count ${faces ?? "11, 12, 13"}${jokers ? "; a joker 21" : ""}. ` +
    `A round in which anyone reaches ${target} is the last. The ${ties} wins ties.`,
  /** @param {Ending} ending */
  gameEnd: ({ winner, reason, won, lost, stake, rules }) => {
    const why = {
      tie: `both have ${won}, and ties go to the ${rules.ties}`,
      bust: `${lost} is over ${rules.target}`,
      both_bust: `both are over ${rules.target}, and ${won} is the lower`,
    }[reason];
    return `${wins(winner)} ${stake} coin${stake === 1 ? "" : "s"}: ${why ?? `${won} beats ${lost}`}.`;
  },
};
