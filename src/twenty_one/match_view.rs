//! What one player knows of a match, and the standings that both know.

use super::{Rules, View};
use crate::Player;

/// What one player of a [`Match`](crate::twenty_one::Match) may know.
///
/// ```
/// use tally_games::Player;
/// use tally_games::twenty_one::{Match, MatchMove, Rules};
///
/// let mut table = Match::new(Rules::default(), 0, [100, 100])?;
/// table.play(MatchMove::Stake(30))?;
/// let view = table.view(Player::Second);
/// assert_eq!((view.game_number(), view.stake()), (Some(0), Some(30)));
/// assert_eq!(view.next_banker(), Player::Second);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MatchView {
    pub(crate) rules: Rules,
    pub(crate) player: Player,
    pub(crate) standings: Standings,
    /// The latest game, and its stake.
    pub(crate) latest: Option<(View, u64)>,
}

impl MatchView {
    /// Whose view this is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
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

    /// This player's view of the latest game, finished or not, or `None` before the first.
    pub fn latest_game(&self) -> Option<&View> {
        self.latest.as_ref().map(|(view, _)| view)
    }

    /// The stake of the latest game, or `None` before the first.
    pub fn stake(&self) -> Option<u64> {
        self.latest.as_ref().map(|&(_, stake)| stake)
    }

    /// The number of the latest game, from 0, or `None` before the first.
    pub fn game_number(&self) -> Option<u64> {
        self.games_dealt().checked_sub(1)
    }

    /// Who banks the next game to be dealt.
    pub fn next_banker(&self) -> Player {
        banker_of(self.games_dealt())
    }

    /// Who is to hit or stand, or `None` between games and after the last.
    pub fn turn(&self) -> Option<Player> {
        if self.winner().is_some() {
            return None;
        }
        self.latest_game()?.turn()
    }

    /// Who holds all the coins or was left by the other, or `None` until the match is over.
    pub fn winner(&self) -> Option<Player> {
        self.standings.winner()
    }

    fn games_dealt(&self) -> u64 {
        self.standings.finished_games() + u64::from(self.unsettled_stake().is_some())
    }

    /// The stake of a game that was dealt and not played out.
    pub(crate) fn unsettled_stake(&self) -> Option<u64> {
        self.latest_game()?.turn().and(self.stake())
    }
}

/// The coins and wins of a match, which the match and its views hold alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Standings {
    /// By player.
    pub coins: [u64; 2],
    /// By player.
    pub wins: [u64; 2],
    pub resigned: Option<Player>,
}

impl Standings {
    pub fn max_stake(self) -> u64 {
        self.coins[0].min(self.coins[1])
    }

    pub fn winner(self) -> Option<Player> {
        if let Some(loser) = self.resigned {
            return Some(loser.other());
        }
        Player::ALL.into_iter().find(|player| self.coins[player.other().index()] == 0)
    }

    pub fn finished_games(self) -> u64 {
        self.wins[0] + self.wins[1]
    }

    pub fn pay(&mut self, to: Player, coins: u64) {
        self.coins[to.other().index()] -= coins;
        self.coins[to.index()] += coins;
    }

    /// Ends the match, and hands over the stake of a game in progress, if there is one.
    pub fn resign(&mut self, loser: Player, stake: Option<u64>) {
        self.pay(loser.other(), stake.unwrap_or(0));
        self.resigned = Some(loser);
    }
}

/// The first player banks the even games.
pub(crate) fn banker_of(game_number: u64) -> Player {
    Player::ALL[(game_number % 2) as usize]
}
