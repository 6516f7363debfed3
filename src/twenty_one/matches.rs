//! Game after game for coins, and the moves of such a match.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Action, MatchView, Rules, Standings, TwentyOne, banker_of};
use crate::record::{Recordable, Replay};
use crate::{
    AllowedMoves, Obstacle, ParseError, PlayError, Player, Seed, Setting, SetupError, parse_word,
    read_number,
};

/// Game after game of 21 for coins, until a player cannot pay.
///
/// Game `n` is deal `n` of the seed, and [`Player::First`] banks the even games. The loser of
/// each pays the winner its stake. For real stakes use a secret 32-byte [`Seed`].
///
/// ```
/// use tally_games::twenty_one::{Match, MatchMove, Rules};
/// use tally_games::{Action, Player};
///
/// let mut table = Match::new(Rules::default(), 0, [100, 100])?;
/// table.play(MatchMove::Stake(30))?;
/// table.play(Action::Stand)?;
/// table.play(Action::Stand)?;
/// assert_eq!(table.latest_game().unwrap().winner(), Some(Player::Second));
/// assert_eq!((table.coins(Player::First), table.max_stake()), (70, 70));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    rules: Rules,
    seed: Seed,
    standings: Standings,
    /// The latest game, and its stake.
    latest: Option<(TwentyOne, u64)>,
}

impl Match {
    /// A match before its first game, with the first and the second player's coins.
    ///
    /// # Errors
    ///
    /// A player without coins, or more coins in all than fit a `u64`.
    pub fn new(rules: Rules, seed: impl Into<Seed>, coins: [u64; 2]) -> Result<Self, SetupError> {
        Setting::Coins.check(coins[0].min(coins[1]), 1..=u64::MAX)?;
        if coins[0].checked_add(coins[1]).is_none() {
            return Err(Setting::CoinsInAll.over(u64::MAX));
        }
        let standings = Standings { coins, wins: [0; 2], resigned: None };
        Ok(Self { rules, seed: seed.into(), standings, latest: None })
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed of every deal, past and to come. Keep it from the players.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// A player's coins. A stake changes hands when its game ends.
    pub fn coins(&self, player: Player) -> u64 {
        self.standings.coins[player.index()]
    }

    /// How many games a player has won.
    pub fn wins(&self, player: Player) -> u64 {
        self.standings.wins[player.index()]
    }

    /// The largest stake that both players could pay.
    pub fn max_stake(&self) -> u64 {
        self.standings.max_stake()
    }

    /// The latest game, finished or not, or `None` before the first.
    pub fn latest_game(&self) -> Option<&TwentyOne> {
        self.latest.as_ref().map(|(game, _)| game)
    }

    /// The stake of the latest game, or `None` before the first.
    pub fn stake(&self) -> Option<u64> {
        self.latest.as_ref().map(|&(_, stake)| stake)
    }

    /// Who is to hit or stand, or `None` between games and after the last.
    pub fn turn(&self) -> Option<Player> {
        if self.is_over() {
            return None;
        }
        self.latest_game()?.turn()
    }

    /// What `player` may know: everything but the seed and the hidden cards.
    pub fn view(&self, player: Player) -> MatchView {
        let latest = self.latest.as_ref().map(|(game, stake)| (game.view(player), *stake));
        MatchView { rules: self.rules, player, standings: self.standings, latest }
    }

    /// Whether the whole match has ended, and not just its latest game.
    pub fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// Who holds all the coins, or `None` until the match is over. If a player
    /// [resigns](crate::Record::resign), the other wins the match and the stake of a game in progress.
    pub fn winner(&self) -> Option<Player> {
        self.standings.winner()
    }

    /// Deals a game for a stake, or plays an [`Action`] in one. A game that ends is paid at once,
    /// even one that round 1 ends.
    ///
    /// # Errors
    ///
    /// A move out of its time, or a stake that is not 1 to [`max_stake`](Self::max_stake). The
    /// match is left as it was.
    pub fn play(&mut self, choice: impl Into<MatchMove>) -> Result<(), PlayError> {
        if self.is_over() {
            return Err(PlayError::GameOver);
        }
        match choice.into() {
            MatchMove::Play(action) => {
                let was_played =
                    self.latest.as_mut().is_some_and(|(game, _)| game.play(action).is_ok());
                if !was_played {
                    return Err(self.refusal(Obstacle::NotDealt));
                }
            }
            MatchMove::Stake(stake) => {
                if self.turn().is_some() {
                    return Err(self.refusal(Obstacle::HandInPlay));
                }
                let max = self.max_stake();
                if !(1..=max).contains(&stake) {
                    return Err(PlayError::IllegalStake { stake, min: 1, max });
                }
                self.latest = Some((self.deal(self.standings.finished_games()), stake));
            }
        }
        if let Some((winner, stake)) = self.result() {
            self.standings.wins[winner.index()] += 1;
            self.standings.pay(winner, stake);
        }
        Ok(())
    }

    fn deal(&self, number: u64) -> TwentyOne {
        TwentyOne::nth_deal(&self.rules, self.seed, number, banker_of(number))
    }

    fn refusal(&self, obstacle: Obstacle) -> PlayError {
        let choices = match self.turn() {
            Some(_) => {
                AllowedMoves::Cards { stakes: None, others: Action::ALL.map(Action::name).into() }
            }
            None => AllowedMoves::Cards { stakes: Some(1..=self.max_stake()), others: Vec::new() },
        };
        PlayError::IllegalPlay { obstacle, choices: choices.into() }
    }

    /// The winner and the stake of the latest game, if it is over.
    fn result(&self) -> Option<(Player, u64)> {
        self.latest_game()?.winner().zip(self.stake())
    }
}

impl Recordable for Match {
    type Move = MatchMove;
}

impl Replay<MatchMove> for Match {
    const OUTLASTS_A_RESIGNATION: bool = true;

    fn is_unplayed(&self) -> bool {
        self.latest_game().is_none() && !self.is_over()
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn replay(&mut self, choice: MatchMove) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn leave(&mut self, seat: u32) -> Result<(), PlayError> {
        PlayError::check_seat(seat, 2)?;
        self.standings.resign(Player::ALL[seat as usize], self.turn().and(self.stake()));
        Ok(())
    }
}

/// A move in a [`Match`](crate::twenty_one::Match). It prints as `stake 10`, `hit` or `stand`. It reads
/// from those, from `bet 10`, `下注 10` or a bare number of coins, and from whatever an [`Action`] reads from.
///
/// ```
/// use tally_games::twenty_one::MatchMove;
///
/// assert_eq!("stake 10".parse(), Ok(MatchMove::Stake(10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MatchMove {
    /// Deals the next game, for this many coins.
    Stake(u64),
    /// Hits or stands in the game in progress.
    Play(Action),
}

impl MatchMove {
    /// The move that a word in its normal form names.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let after_a_verb = ["stake", "bet", "下注"].iter().find_map(|verb| word.strip_prefix(verb));
        match read_number(after_a_verb.unwrap_or(word).trim()) {
            Some(coins) => Some(Self::Stake(coins)),
            None => Action::from_word(word).map(Self::Play),
        }
    }
}

impl From<Action> for MatchMove {
    fn from(action: Action) -> Self {
        Self::Play(action)
    }
}

impl fmt::Display for MatchMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stake(coins) => f.pad(&format!("stake {coins}")),
            Self::Play(action) => action.fmt(f),
        }
    }
}

impl FromStr for MatchMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a move: expected hit, stand, or a stake as in stake 10";
        parse_word(text, expected, Self::from_word)
    }
}
