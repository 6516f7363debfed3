use crate::vocabulary::player::Player;

/// The coins and wins of a match, which the match and its views hold alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Standings {
    pub coins: [u64; 2],
    pub wins: [u64; 2],
}

impl Standings {
    pub fn max_stake(self) -> u64 {
        self.coins[0].min(self.coins[1])
    }

    pub fn winner(self) -> Option<Player> {
        Player::ALL.into_iter().find(|player| self.coins[player.other().index()] == 0)
    }

    pub fn finished_games(self) -> u64 {
        self.wins[0] + self.wins[1]
    }

    pub fn pay(&mut self, to: Player, coins: u64) {
        self.coins[to.other().index()] -= coins;
        self.coins[to.index()] += coins;
    }
}
