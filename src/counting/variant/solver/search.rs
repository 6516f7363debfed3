//! A depth-first search of the game itself, which remembers the positions that it has valued.
//!
//! It is far slower for each position than a table, but it visits only those that it needs. Its
//! stack is on the heap, so no game is too long for it.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{LegalMoves, Listing};
use crate::counting::Convention;
use crate::counting::variant::{Finish, VariantGame};
use crate::{BudgetError, Meter, Moves};

/// Trying a move takes about as long as this many units of a table's work.
const WORK_PER_MOVE: u64 = 250;
/// Finding a position that is already valued takes about this many.
const WORK_PER_LOOKUP: u64 = 64;
/// Either takes this many more for each different step that has been played, to make the key.
const WORK_PER_PLAYED_STEP: u64 = 8;
/// An entry's share of the map, besides its key.
const BYTES_PER_POSITION: usize = 96;

/// The values that a search has found.
pub(crate) struct Memo {
    goal: Goal,
    is_impartial: bool,
    /// By [key](Self::write_key). It holds neither the root nor any finished game.
    values: BTreeMap<Box<[u64]>, u64>,
    pub root_value: u64,
    moves_tried: u64,
}

impl Memo {
    /// Values `root` and every position one move from it. Gives `None` once it has spent more than
    /// `allowance`.
    pub fn search(
        root: &VariantGame,
        goal: Goal,
        allowance: u64,
        meter: &mut Meter,
    ) -> Result<Option<Self>, BudgetError> {
        let root_moves = LegalMoves::of(root).fitting.remaining();
        meter.foresee(root_moves.saturating_mul(WORK_PER_MOVE), 0)?;
        let is_impartial = root.rules().is_impartial();
        let search = Search {
            memo: Self {
                goal,
                is_impartial,
                values: BTreeMap::new(),
                root_value: 0,
                moves_tried: 0,
            },
            game: root.clone(),
            untried: Moves::NONE,
            path: Vec::new(),
            values: Vec::new(),
            key: Vec::new(),
        };
        search.run(allowance, meter)
    }

    /// Whether the mover wins, if the search valued this position.
    pub fn mover_wins(
        &self,
        game: &VariantGame,
        meter: &mut Meter,
    ) -> Result<Option<bool>, BudgetError> {
        meter.spend(WORK_PER_LOOKUP + work_for_key(game))?;
        Ok(self.value(game, &mut Vec::new()).map(|value| value != 0))
    }

    /// Those of the `fitting` moves that win, or `None` unless the search valued them all.
    pub fn winning_moves(
        &self,
        game: &VariantGame,
        fitting: Moves,
        meter: &mut Meter,
    ) -> Result<Option<Moves>, BudgetError> {
        // Looking moves up must not cost more than the search did. A position that it cut short
        // may have 10^18 moves that all end the game.
        if fitting.remaining() > self.moves_tried {
            return Ok(None);
        }
        let mut winning = Listing::default();
        let mut next = game.clone();
        let mut key = Vec::new();
        for step in fitting {
            next.apply(step);
            meter.spend(WORK_PER_LOOKUP + work_for_key(&next))?;
            let Some(value) = self.value(&next, &mut key) else { return Ok(None) };
            if value == 0 {
                winning.push(step..=step, meter)?;
            }
            next.undo(step, game.last);
        }
        Ok(Some(winning.finish()))
    }

    /// The value of a game that is over or has been valued. For any other, `key` is left holding
    /// its key.
    fn value(&self, game: &VariantGame, key: &mut Vec<u64>) -> Option<u64> {
        if game.turn().is_none() {
            return Some(self.goal.at_the_end());
        }
        self.write_key(game, key);
        self.values.get(key.as_slice()).copied()
    }

    /// Writes down all that can still make a difference, and no more, so that positions which play
    /// alike are valued once.
    fn write_key(&self, game: &VariantGame, key: &mut Vec<u64>) {
        let rules = game.rules();
        let left = game.left();
        let mover = if self.is_impartial { 0 } else { game.position.mover.index() as u64 };
        let last = if rules.last_move_binds() { game.last.unwrap_or(0) } else { 0 };
        key.clear();
        key.extend([left, mover, last]);

        let Some(uses) = rules.uses() else { return };
        for (&step, &times) in game.played.iter() {
            let can_run_out = uses.saturating_sub(times).saturating_mul(step) < left;
            let can_be_played = step <= left || rules.finish() != Finish::Exact;
            if can_run_out && can_be_played {
                key.extend([step, times]);
            }
        }
    }
}

fn work_for_key(game: &VariantGame) -> u64 {
    WORK_PER_PLAYED_STEP * game.played.len() as u64
}

/// A search under way. It plays and undoes moves on one game.
struct Search {
    memo: Memo,
    /// The position in hand.
    game: VariantGame,
    /// Its moves that are still to be tried.
    untried: Moves,
    /// The positions after the root that lead to the one in hand, which is the last.
    path: Vec<Frame>,
    /// The values that the moves tried so far lead to, for the root and then each of the path.
    /// When the goal is the outcome only a 0 matters, so a position notes at most that.
    values: Vec<u64>,
    /// This is kept to save an allocation for each move.
    key: Vec<u64>,
}

/// A position whose moves are being tried.
struct Frame {
    key: Box<[u64]>,
    /// The move that led here, and the one before it.
    step: u64,
    step_before: Option<u64>,
    /// Where its share of the search's `values` begins.
    first_value: usize,
}

impl Search {
    fn run(mut self, allowance: u64, meter: &mut Meter) -> Result<Option<Memo>, BudgetError> {
        let work_to_leave = meter.work_left().saturating_sub(allowance);
        self.begin_position(meter)?;
        while meter.work_left() >= work_to_leave {
            // Large steps end a game soonest, so they are tried first.
            if let Some(step) = self.untried.next_back() {
                self.try_step(step, meter)?;
            } else if let Some(frame) = self.path.pop() {
                self.finish_position(frame, meter)?;
            } else {
                self.memo.root_value = least_missing(&mut self.values);
                return Ok(Some(self.memo));
            }
        }
        Ok(None)
    }

    fn begin_position(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        let legal = LegalMoves::of(&self.game);
        let can_overshoot = legal.can_overshoot();
        self.untried = legal.fitting;
        if can_overshoot {
            self.note_value(self.memo.goal.at_the_end(), meter)?;
        }
        Ok(())
    }

    /// Notes the value that `step` leads to if that is known, and otherwise goes on from there.
    fn try_step(&mut self, step: u64, meter: &mut Meter) -> Result<(), BudgetError> {
        let step_before = self.game.last;
        self.game.apply(step);
        self.memo.moves_tried += 1;
        meter.spend(WORK_PER_MOVE + work_for_key(&self.game))?;
        meter.note_positions(self.memo.values.len() as u64);
        if let Some(value) = self.memo.value(&self.game, &mut self.key) {
            self.game.undo(step, step_before);
            return self.note_value(value, meter);
        }

        let key: Box<[u64]> = self.key.as_slice().into();
        meter.hold((BYTES_PER_POSITION + size_of_val(&*key)) as u64)?;
        meter.reserve(&mut self.path, 1)?;
        self.path.push(Frame { key, step, step_before, first_value: self.values.len() });
        self.begin_position(meter)
    }

    /// Values the position in hand, whose `frame` is off the path, and returns to the one before.
    fn finish_position(&mut self, frame: Frame, meter: &mut Meter) -> Result<(), BudgetError> {
        let value = least_missing(&mut self.values[frame.first_value..]);
        self.values.truncate(frame.first_value);
        self.memo.values.insert(frame.key, value);
        self.game.undo(frame.step, frame.step_before);
        self.note_value(value, meter)?;
        // The untried moves are listed again rather than kept on the path, where each list would
        // hold on to its own copy of the spent steps.
        if !self.can_cut_short() {
            let [smaller, _tried] = self.game.legal_moves().split_after(frame.step - 1);
            self.untried = smaller;
        }
        Ok(())
    }

    /// Notes that a move from the position in hand leads to `value`.
    fn note_value(&mut self, value: u64, meter: &mut Meter) -> Result<(), BudgetError> {
        if self.memo.goal == Goal::Grundy || (value == 0 && !self.is_won()) {
            meter.reserve(&mut self.values, 1)?;
            self.values.push(value);
        }
        if self.can_cut_short() {
            self.untried = Moves::NONE;
        }
        Ok(())
    }

    /// Whether the goal is the outcome, and the position in hand is known to have a winning move.
    fn is_won(&self) -> bool {
        let first_value = self.path.last().map_or(0, |frame| frame.first_value);
        self.memo.goal != Goal::Grundy && self.values.len() > first_value
    }

    /// One winning move settles any position but the root, all of whose winning moves are wanted.
    fn can_cut_short(&self) -> bool {
        !self.path.is_empty() && self.is_won()
    }
}

/// What a position's *value* is. Either way it is 0 exactly when the mover loses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// The value is 1 when the mover wins.
    Outcome(Convention),
    /// The value is the least that no move leads to, under normal play.
    Grundy,
}

impl Goal {
    /// The value of a finished game.
    pub fn at_the_end(self) -> u64 {
        match self {
            Self::Outcome(convention) => u64::from(convention.stuck_player_wins()),
            Self::Grundy => 0,
        }
    }
}

/// The least whole number that is not among the values: their *mex*. It reorders them.
pub(super) fn least_missing(values: &mut [u64]) -> u64 {
    // Each swap puts one value at its own index for good, so this takes linear time.
    let count = values.len() as u64;
    for index in 0..values.len() {
        while values[index] < count && values[values[index] as usize] != values[index] {
            values.swap(index, values[index] as usize);
        }
    }
    let mut missing = 0;
    while missing < count && values[missing as usize] == missing {
        missing += 1;
    }
    missing
}
