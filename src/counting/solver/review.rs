use alloc::vec::Vec;

use crate::Player;

/// Where the players of a counting game threw a win away, from the `review` of a
/// [solution](crate::counting::Solution::review) or of a `host::Computer`. `M`
/// is the game's move.
#[derive(Clone, Debug)]
pub struct Review<M = u64> {
    /// In the order of play.
    pub(crate) slips: Vec<Slip<M>>,
}

impl<M> Review<M> {
    /// Every slip by either player, in the order of play.
    pub fn slips(&self) -> impl DoubleEndedIterator<Item = &Slip<M>> + ExactSizeIterator {
        self.slips.iter()
    }

    /// The first slip by either player.
    pub fn first_slip(&self) -> Option<&Slip<M>> {
        self.slips.first()
    }

    /// The first slip by `player`. A loser without one never had a win to lose.
    pub fn first_slip_by(&self, player: Player) -> Option<&Slip<M>> {
        self.slips.iter().find(|slip| slip.player == player)
    }
}

/// A move from a won position to a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("mistake", "blunder"))]
pub struct Slip<M = u64> {
    pub(crate) index: usize,
    pub(crate) player: Player,
    pub(crate) count: u64,
    pub(crate) played: M,
    pub(crate) better: M,
}

impl<M: Copy> Slip<M> {
    /// The move's place among all the game's moves, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Who made it.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The count before it, or 0 in a game on heaps.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The move that was played.
    pub fn played(&self) -> M {
        self.played
    }

    /// The first move that would have kept the win.
    pub fn better(&self) -> M {
        self.better
    }
}
