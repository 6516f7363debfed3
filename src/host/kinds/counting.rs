//! A plain counting game for two.

use super::{GameView, Kind, KindView, player_in, seat_of, won_by};
use crate::counting::Convention::{self, Misere, Normal};
use crate::counting::analysis::Landings;
use crate::counting::{CountingGame, CustomGame, Group, Review, Rules, View};
use crate::host::{
    AnyGame, AnyMove, Board, Call, Choices, ComputerError, CountBoard, NamedGame, Outcome, Pattern,
};
use crate::record::Record;
use crate::vocabulary::{Dice, Player, Redeal};

impl Kind for CustomGame {
    const NAMED: &[NamedGame] = &[
        NamedGame::new(0, "grab-30", |_, seats| start(30, 2, Normal, seats)).seating(2, u32::MAX),
        NamedGame::new(1, "grab-50", |_, seats| start(50, 2, Normal, seats)).seating(2, u32::MAX),
        NamedGame::new(2, "baskin-robbins-31", |_, seats| start(31, 3, Misere, seats))
            .seating(2, u32::MAX),
        NamedGame::new(3, "matchsticks", |_, seats| start(21, 3, Misere, seats))
            .seating(2, u32::MAX),
        NamedGame::new(4, "bachet", |_, seats| start(100, 10, Normal, seats)).seating(2, u32::MAX),
    ];

    fn view_from(&self, seat: u32) -> GameView {
        GameView::Counting(self.view(player_in(seat)))
    }

    fn own_move(_: u32, choice: AnyMove) -> Option<u64> {
        step_of(choice)
    }

    fn review(record: &Record<Self>, call: &mut Call) -> Result<Review<AnyMove>, ComputerError> {
        call.review(record.start(), record.moves())
    }

    fn pattern(&self, call: &mut Call) -> Result<Option<Pattern>, ComputerError> {
        /// Enough counts to show how they go on.
        const SHOWN: usize = 6;
        let landings = call.with_cache(|cache, meter| {
            cache.answer(self, meter, |outcomes, meter| {
                Landings::find(self, outcomes, SHOWN, meter).map(Some)
            })
        })?;
        if landings.counts.is_empty() {
            return Ok(None);
        }
        let steps = self.rules().steps();
        let is_a_range = steps.iter().ranges().nth(1).is_none();
        let pair = steps.smallest().checked_add(steps.largest());
        // Counts near the target may all win at once, with no room for a pair of moves after them.
        let pair = pair.filter(|&pair| is_a_range && pair <= self.rules().left(landings.counts[0]));
        Ok(Some(Pattern::Counts { first: landings.counts, more: !landings.is_complete, pair }))
    }
}

/// More than two seats play the same rules as a group.
fn start(target: u64, max_step: u64, convention: Convention, seats: u32) -> Option<AnyGame> {
    let rules = Rules::grab(target, max_step).to_builder().convention(convention).build().ok()?;
    if seats == 2 {
        AnyGame::new(CustomGame::new(rules)).ok()
    } else {
        AnyGame::new(Group::new(rules, seats).ok()?).ok()
    }
}

pub(super) fn step_of(choice: AnyMove) -> Option<u64> {
    if let AnyMove::Step(step) = choice { Some(step) } else { None }
}

/// Who said `count`, when `next` has the move after it.
pub(super) fn last_mover(count: u64, next: Player) -> Option<u32> {
    (count > 0).then(|| seat_of(next.other()))
}

/// Nothing is hidden, so dealing the view again gives the game itself.
fn game_of(view: &View) -> Result<CustomGame, ComputerError> {
    CustomGame::redeal(view, 0).ok_or(ComputerError::NotToMove)
}

impl KindView for View {
    fn seats(&self) -> u32 {
        2
    }

    fn owner(&self) -> Option<u32> {
        Some(seat_of(self.player()))
    }

    fn turn(&self) -> Option<u32> {
        self.turn().map(seat_of)
    }

    fn outcome(&self) -> Option<Outcome> {
        won_by(self.winner())
    }

    fn board(&self) -> Board {
        let last_mover = last_mover(self.count(), self.position.mover);
        Board::Count(CountBoard::plain(self.rules(), self.count(), last_mover))
    }

    fn choices(&self, _: u32) -> Choices {
        Choices::of_steps(self.legal_moves())
    }

    fn choose(
        &self,
        _: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        call.choose(&game_of(self)?, dice)
    }

    fn optimal_move(&self, call: &mut Call) -> Result<Option<AnyMove>, ComputerError> {
        call.optimal_move(&game_of(self)?)
    }
}

impl<const TARGET: u64, const MAX_STEP: u64> From<Record<CountingGame<TARGET, MAX_STEP>>>
    for AnyGame
{
    fn from(record: Record<CountingGame<TARGET, MAX_STEP>>) -> Self {
        record.convert::<CustomGame>().into()
    }
}
