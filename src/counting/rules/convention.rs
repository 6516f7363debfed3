use crate::vocabulary::player::Player;

/// What the last move earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Convention {
    /// Whoever makes the last move wins.
    #[default]
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

impl Convention {
    /// Whether a player who has no legal move has won.
    #[inline]
    pub(crate) fn stuck_player_wins(self) -> bool {
        self == Self::Misere
    }

    /// Who has won when `stuck` has no legal move.
    #[inline]
    pub(crate) fn winner(self, stuck: Player) -> Player {
        if self.stuck_player_wins() { stuck } else { stuck.other() }
    }
}
