//! A [`CountingGame`] answers for itself, since its closed form cannot fail.

use crate::counting::analysis::outcomes::Outcomes;
use crate::counting::analysis::winning_positions::WinningPositions;
use crate::counting::games::fixed::CountingGame;
use crate::counting::rules::convention::Convention;
use crate::counting::rules::span::Span;
use crate::vocabulary::player::Player;

impl<const TARGET: u64, const MAX_STEP: u64> CountingGame<TARGET, MAX_STEP> {
    const SPAN: Span = Span { min: 1, max: MAX_STEP };

    /// The counts that win for whoever has just said them, over the whole game, ascending.
    ///
    /// ```
    /// assert!(tally_games::Grab50::new().winning_positions().eq((2..=50).step_by(3)));
    /// ```
    pub fn winning_positions(&self) -> WinningPositions {
        WinningPositions::new(Outcomes::Closed(Self::SPAN, Convention::Normal), TARGET)
    }

    /// The step that keeps a forced win, or `None` in a lost or finished game.
    pub fn optimal_move(&self) -> Option<u64> {
        Self::SPAN.moves_to(TARGET - self.count(), 0).next()
    }

    /// Who wins from here with best play.
    pub fn predicted_winner(&self) -> Player {
        let mover = self.position.mover;
        if self.optimal_move().is_some() { mover } else { mover.other() }
    }
}
