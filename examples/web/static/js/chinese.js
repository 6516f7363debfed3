const names = { you: "你", computer: "电脑" };
const roles = { banker: "庄家", challenger: "闲家" };

/** @type {typeof import("./english.js").english} */
export const chinese = {
  ...names,
  ...roles,
  title: "数数与二十一点",
  otherLanguage: "English",
  countingTab: "抢 30",
  twentyOneTab: "二十一点",
  settings: "规则与难度",
  start: "开始",
  level: "难度",
  target: "目标",
  thinking: "电脑思考中…",
  damaged: "存档已损坏，已重新开始。",
  notLoaded: "游戏加载失败。请先构建页面，再通过网页服务器打开。",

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
  showWinning: "显示必胜点",
  winningKey: "抢到即必胜",
  undo: "悔一步",
  newGame: "再来一局",
  youStart: "你先报数。",
  badTarget: "目标须是 1 到 200 的整数。",
  badSteps: "每次报数的个数须是正整数，例如 1,3,4 或 1-3。",
  countingRules: ({ target, steps, convention }) =>
    `两人轮流报数，最多报到 ${target}，每次可报 ${steps.replaceAll(",", "、")} 个数。` +
    `最后报数的人${convention === "misere" ? "落败" : "获胜"}。`,
  say: (numbers) => `报 ${numbers}`,
  computerSaid: (numbers) => `电脑报了 ${numbers}，轮到你了。`,
  countingEnd: (winner, last, count) =>
    `${last ? `${names[last]}最后报到 ${count}` : "无数可报"}，${names[winner]}赢了！`,
  slip: (count, better) => `数到 ${count} 时，你只要报到 ${count + better} 就能赢。`,

  hit: "要牌",
  stand: "停牌",
  deal: "发牌",
  stake: "下注",
  stood: "已停牌",
  random: "随机",
  standAt15: "15 点停牌",
  standAt17: "17 点停牌",
  expert: "高手",
  maxCards: "手牌上限",
  faces: "J、Q、K 的点数",
  ties: "平局算谁赢",
  jokers: "大小王",
  softAces: "A 可算 11 点",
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
  twentyOneRules: ({ target, maxCards, faces, jokers, softAces, ties }) =>
    `这不是赌场的黑杰克：双方都是暗牌。最多拿 ${maxCards} 张牌，不超过 ${target} 点且点数大者胜。` +
    `A 算 ${softAces ? "1 或 11" : "1"} 点，J、Q、K 算 ${faces ?? "11、12、13"} 点${jokers ? "，王算 21 点" : ""}。` +
    `有人达到或超过 ${target} 点，该轮结束即开牌。平局算${roles[ties]}赢。`,
  gameEnd: ({ winner, reason, won, lost, stake, rules }) => {
    const why = {
      tie: `双方都是 ${won} 点，平局算${roles[rules.ties]}赢`,
      bust: `${lost} 点爆牌`,
      both_bust: `双方都爆牌，${won} 点较小`,
    }[reason];
    return `${names[winner]}赢得 ${stake} 枚金币：${why ?? `${won} 点大于 ${lost} 点`}。`;
  },
};
