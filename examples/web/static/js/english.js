// The labels of the page's own controls. Every sentence about a game comes from the library.

/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const english = {
  // The page
  language: "en",
  seatNames: {
    onlyPerson: "You",
    onlyComputer: "The computer",
    numberedPerson: "Player ",
    numberedComputer: "Computer ",
  },
  title: "Tally games",
  otherLanguage: "中文",
  countingTab: "Counting",
  twentyOneTab: "Twenty-one",
  tableTab: "Blackjack, 10½",
  notLoaded: "The games could not be loaded. Build the page, and open it from a web server.",

  // Storage
  damaged: "A saved game was damaged, and could not be opened.",
  newer:
    "A newer version of this page has saved a game here. That game is kept, so this one will not be saved.",
  notSaved: "This browser refuses to save the game, so it will be lost if you leave or reload.",
  cannotOpen: "This page cannot open that game.",

  // Every tab
  game: "Game",
  /** @param {string} level */
  levelIs: (level) => `Level: ${level}`,
  settings: "Rules and level",
  level: "Level",
  beginner: "Beginner",
  casual: "Casual",
  skilled: "Skilled",
  perfect: "Perfect",
  target: "Target",
  apply: "Apply",
  /** @type {(place: number, count: number) => string} */
  onTheTable: (place, count) => `Number ${place} of ${count} is on the table.`,
  remove: "Remove these rules from the list",

  // The counting games
  ownRules: "Your rules:",
  twoPeople: "Two people",
  showHints: "Hints",
  undo: "Undo",
  newGame: "New game",
  bringBackGame: "Bring back the last game",
  rematch: "Rematch from the other seat",
  /** @param {number} count */
  count: (count) => `Count ${count}`,
  /** @param {string} numbers */
  say: (numbers) => `Say ${numbers}`,
  /** @param {number} cards */
  cardsLeft: (cards) => `${cards} left`,
  /** @param {number} face */
  dieShows: (face) => `The die shows ${face}`,
  winningNumber: "Land here to win",
  losingNumber: "Saying this loses",
  /** @type {(heap: string, left: number) => string} */
  heap: (heap, left) => `Heap ${heap}: ${left} left`,
  /** @type {(step: number, heap: string) => string} */
  take: (step, heap) => `Take ${step} from heap ${heap}`,
  taken: "Taken",
  howToTake: "Pick a match to take it and those after it.",
  winningMatch: "Take from here to win",

  // The form for the counting games
  steps: "Steps",
  any: "any",
  orMore: "or more",
  lastMove: "The last move",
  lastWins: "wins",
  lastLoses: "loses",
  opponent: "Play against",
  computer: "Computer",
  person: "Another person",
  whoStarts: "Who starts",
  coinToss: "Coin toss",
  you: "You",
  badTarget: "The target must be a whole number from 1 to 200.",
  badSteps: "Steps must be whole numbers from 1 up, as in 1,3,4 or 1-3.",
  noStepFits: "Every step is larger than the target. Put commas between steps, as in 1,2,3.",

  // Cards
  hit: "Hit",
  stand: "Stand",
  stake: "Stake",
  half: "Half",
  all: "All",
  badStake: "Put a whole number of coins in the Stake field.",
  waitForComputer: "Wait for the computer.",
  banker: "Banker",
  /** @param {string} total */
  total: (total) => `Total ${total}`,
  /** @param {string} coins */
  coins: (coins) => `${coins} coins`,
  faceDown: "A face-down card",
  redJoker: "Red joker",
  blackJoker: "Black joker",
  /** @type {(rank: string, suit: string) => string} */
  card: (rank, suit) => `${rank} of ${SUITS[suit]}`,

  // Twenty-one
  showOdds: "Show the odds",
  newMatch: "New match",
  bringBackMatch: "Bring back the last match",
  deal: "Deal",
  placeStake: "Choose a stake, and deal.",
  stood: "Stood",
  /** @type {(you: number, computer: number) => string} */
  score: (you, computer) => `Games: you ${you}, computer ${computer}`,
  /** @param {string} level */
  nextLevel: (level) => `From the next deal: ${level}`,
  preparing: "The expert is getting ready…",
  /** @param {string} percent */
  solving: (percent) => `The expert is solving these rules… ${percent}`,
  noOdds: "These rules are too large for exact odds.",

  // The form for twenty-one
  random: "Random",
  /** @param {string} total */
  standsAt: (total) => `Stands at ${total}`,
  expert: "Expert",
  maxCards: "Hand limit",
  faces: "J, Q, K count",
  asListed: "As listed",
  points: "Points, from A to K",
  joker: "A joker counts",
  ties: "Ties go to",
  challenger: "Challenger",
  jokers: "Jokers",
  softAces: "Soft aces",
  fullHandWins: "Full hand wins",
  badPoints: "The points must be 13 whole numbers from 1 to 100, for the ace up to the king.",
  badJoker: "A joker must count a whole number from 1 to 1000.",
  tooLarge:
    "These rules are too large for the expert. Lower the target or the hand limit, or pick another level.",

  // The open table
  showAdvice: "Show advice",
  newTable: "New table",
  bringBackTable: "Bring back the last table",
  double: "Double",
  split: "Split",
  surrender: "Surrender",
  join: "Join",
  leave: "Leave",
  placeBet: "Bet",
  pass: "Pass",
  /** @param {string} coins */
  stakeIs: (coins) => `Stake ${coins}`,
  passed: "Passed",
  doubled: "Doubled",
  surrendered: "Surrendered",
  natural: "Natural",
  bust: "Bust",
  fullHand: "Full hand",
  soft: "Soft",
  higher: "Higher",
  lower: "Lower",
  bankerBust: "Banker bust",
  bankerNatural: "Banker's natural",
  bankerFullHand: "Banker's full hand",
  tieToBanker: "Banker wins ties",
  push: "Push",
  /** @param {number} number */
  comesBack: (number) => `Player ${number} comes back`,
  /** @param {number} people */
  peopleAre: (people) => (people === 1 ? "1 person" : `${people} people`),
  noCoins: "No person at the table has any coins left.",
  lastPerson: "The last person cannot leave.",
  betweenRounds: "Seats can change only between rounds.",
  people: "People",
  computers: "Computer seats",
  badSeats: "A table has up to 7 seats, for people and the computer together.",
};
