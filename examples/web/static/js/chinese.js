import { unusualPoints } from "./points.js";

const names = { you: "你", computer: "电脑" };
const roles = { banker: "庄家", challenger: "闲家" };

/** @type {Record<string, string>} */
const VARIANTS = {
  "fibonacci-nim": "第一步不能一次报完，之后每步最多是上一步的两倍。",
  "thirty-one": "每步用掉一张牌，1 到 6 各有四张。",
  "die-31": "每步把骰子翻到相邻的一面，所以不能是朝上的一面，也不能是它的对面。",
};

/** @param {import("./types.js").CountingChoices} rules */
const fate = ({ convention }) => (convention === "misere" ? "落败" : "获胜");

/** @type {typeof import("./english.js").english.name} */
const name = (side, { opponent }) => (opponent === "person" ? (side === "you" ? "玩家一" : "玩家二") : names[side]);

/** @type {typeof import("./english.js").english} */
export const chinese = {
  ...names,
  ...roles,
  title: "数数与二十一点",
  otherLanguage: "English",
  countingTab: "数数游戏",
  twentyOneTab: "二十一点",
  settings: "规则与难度",
  start: "开始",
  level: "难度",
  target: "目标",
  thinking: "电脑思考中…",
  damaged: "存档已损坏，已重新开始。",
  newer: "这里存有新版页面的对局。该存档会保留，因此本局不会保存。",
  notSaved: "浏览器拒绝保存，离开或刷新页面后本局会丢失。",
  cannotBringBack: "本页面无法打开那一局。",
  levelIs: (level) => `难度：${level}`,
  notLoaded: "游戏加载失败。请先构建页面，再通过网页服务器打开。",

  game: "游戏",
  "grab-30": "抢 30",
  "grab-50": "抢 50",
  "baskin-robbins-31": "31 冰淇淋",
  matchsticks: "21 根火柴",
  bachet: "巴什博弈 100",
  nim: "尼姆",
  marienbad: "马里昂巴",
  "fibonacci-nim": "斐波那契尼姆",
  "thirty-one": "三十一点纸牌",
  "die-31": "翻骰子抢 31",
  ownRules: "自定规则",
  opponent: "对手",
  person: "另一位玩家",
  twoPeople: "双人对战",
  steps: "每次可报几个数",
  lastMove: "最后报数的人",
  lastWins: "获胜",
  lastLoses: "落败",
  whoStarts: "谁先报",
  coinToss: "抛硬币",
  beginner: "新手",
  casual: "普通",
  skilled: "熟练",
  perfect: "完美",
  showWinning: "显示提示",
  winningKey: "抢到即必胜",
  undo: "悔一步",
  newGame: "再来一局",
  losingKey: "报到即输",
  bestKey: "从这里取即必胜",
  taken: "已取走",
  bringBackGame: "找回上一局",
  rematch: "交换先后手再来",
  noStepFits: "每种报数的个数都超过了目标。请用逗号隔开，例如 1,2,3。",
  badTarget: "目标须是 1 到 200 的整数。",
  badSteps: "每次报数的个数须是正整数，例如 1,3,4 或 1-3。",
  name,
  label: name,
  count: (count) => `已数到 ${count}`,
  goal: (rules, isPlain) => {
    if (!rules.target) return `点一根火柴，取走它和它后面的。取到最后一根的人${fate(rules)}。`;
    return isPlain && /^1\b/.test(rules.steps) ? `报到 ${rules.target} 的人${fate(rules)}。` : `最多到 ${rules.target}，最后报数的人${fate(rules)}。`;
  },
  countingRules: (rules, isPlain) => {
    const { target, steps, game } = rules;
    const move = target
      ? `两人轮流报数，最多报到 ${target}，每次可报 ${steps.replaceAll(",", "、")} 个数。`
      : "两人轮流取火柴，每次从同一行取任意根。";
    return `${move}${(!isPlain && game && VARIANTS[game]) || ""}走最后一步的人${fate(rules)}。`;
  },
  say: (numbers) => `报 ${numbers}`,
  take: (step, row) => `从第 ${row} 行取 ${step} 根`,
  heap: (row, left) => `第 ${row} 行剩 ${left}`,
  cardsLeft: (cards) => `剩 ${cards} 张`,
  dieShows: (face) => `骰子是 ${face} 点`,
  saidBy: (name) => `${name}报的`,
  said: (name, numbers) => `${name}报了 ${numbers}。`,
  took: (name, step, row) => `${name}从第 ${row} 行取了 ${step} 根。`,
  toMove: (name, isFirst) => (isFirst ? `${name}先走。` : `轮到${name}了。`),
  countingEnd: (winner, last, count) =>
    `${last ? (count === null ? `${last}取走了最后一根` : `${last}最后报到 ${count}`) : "无数可报"}，${winner}赢了！`,
  slip: ({ number, count, better }) =>
    count === null
      ? `第 ${number} 步时，你只要从第 ${(better.heap ?? 0) + 1} 行取 ${better.step} 根就能赢。`
      : `数到 ${count} 时，你只要报到 ${count + better.step} 就能赢。`,
  lostSeat: (name) => `${name}坐的是必输的一方：只要对方不失误，就一定是对方赢。`,
  pattern: (pattern) => {
    switch (pattern.kind) {
      case "counts":
        return (
          `诀窍是抢到 ${pattern.first.join("、")}${pattern.more ? "……" : ""}：无论对方怎么报，你都能` +
          (pattern.pair ? `让两人这一轮合起来报 ${pattern.pair} 个数。` : "再抢到其中一个，或者已经赢了。")
        );
      case "nim":
        return (
          "诀窍是把每行拆成 4、2、1（每种最多一个），取完后让每种的个数都是偶数。" +
          (pattern.misere ? "如果取完后每行最多只剩一根，则要留下奇数根。" : "")
        );
      case "fibonacci":
        return "诀窍是把剩下的数拆成 1、2、3、5、8、13 之和（每次拆出最大的），然后报其中最小的那一份。";
      default:
        return "打开提示，有必胜走法时就会标出。";
    }
  },

  hit: "要牌",
  stand: "停牌",
  deal: "发牌",
  stake: "下注",
  stood: "已停牌",
  random: "随机",
  standsAt: (total) => `${total} 点停牌`,
  expert: "高手",
  maxCards: "手牌上限",
  faces: "J、Q、K 的点数",
  ties: "平局算谁赢",
  jokers: "大小王",
  softAces: "A 可算 11 点",
  fullHandWins: "满手获胜（五小）",
  points: "从 A 到 K 的点数",
  asListed: "按所列点数",
  jokerCounts: "王的点数",
  badPoints: "点数须是 13 个 1 到 100 的整数，从 A 排到 K。",
  badJoker: "王的点数须是 1 到 1000 的整数。",
  bringBackMatch: "找回上一场",
  advised: "建议",
  preparing: "高手准备中…",
  showOdds: "显示胜率",
  newMatch: "重新开赛",
  placeStake: "请下注，然后发牌。",
  yourTurn: "要牌还是停牌？",
  faceDown: "一张暗牌",
  winByHitting: "要牌胜率",
  winByStanding: "停牌胜率",
  nextBusts: "下一张爆牌",
  noOdds: "这套规则规模太大，无法算出精确胜率。",
  tooLarge: "这套规则规模太大，高手无法求解。请降低目标或手牌上限，或换一个难度。",
  nextMakes: (target) => `下一张凑成 ${target} 点`,
  total: (total) => `${total} 点`,
  coins: (coins) => `${coins} 枚金币`,
  badStake: (most) => `下注须在 1 到 ${most} 之间。`,
  solving: (percent) => `高手正在求解这套规则… ${percent}`,
  score: (you, computer) => `胜局：你 ${you}，电脑 ${computer}`,
  matchEnd: (winner) => `${names[winner]}赢得了整场比赛。`,
  card: (rank, suit) =>
    suit === "J" ? (rank === "R" ? "大王" : "小王") : `${{ C: "梅花", D: "方块", H: "红桃", S: "黑桃" }[suit]} ${rank}`,
  twentyOneRules: ({ target, maxCards, points, joker, jokers, softAces, fullHandWins, ties }) =>
    `这不是赌场的黑杰克：双方都是暗牌。最多拿 ${maxCards} 张牌，不超过 ${target} 点且点数大者胜。\n` +
    "开局每人一张牌。之后每一轮，庄家先、闲家后，各选一次要牌或停牌。庄家就是先选的一方，两人轮流坐庄。停牌后不能再要，对方可以继续。\n" +
    `有人达到或超过 ${target} 点，或者双方都不能再要牌，该轮结束即开牌。超过 ${target} 点为爆牌，爆牌者输；双方都爆则点数小者胜。平局算${roles[ties]}赢。` +
    `${fullHandWins ? `拿满 ${maxCards} 张而不爆牌，胜过其他任何牌。` : ""}\n` +
    `牌按牌面计点，其中 ${[...unusualPoints(points), ...(jokers ? [`王 = ${joker}`] : [])].join("，")}。` +
    (softAces ? "只要不爆牌，一张 A 可多算 10 点。" : ""),
  gameEnd: ({ winner, reason, won, lost, stake, byJoker, rules }) => {
    const why = {
      tie: `双方都是 ${won} 点，平局算${roles[rules.ties]}赢`,
      bust: `${names[winner === "you" ? "computer" : "you"]} ${lost} 点爆牌`,
      both_bust: `双方都爆牌，${won} 点小于 ${lost} 点`,
      full_hand: `满手 ${won} 点胜过 ${lost} 点`,
    }[reason];
    return `${byJoker ? "王牌结束了本局。" : ""}${names[winner]}赢得 ${stake} 枚金币：${why ?? `${won} 点大于 ${lost} 点`}。`;
  },
};
