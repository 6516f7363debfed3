//! A depth-first search of the game itself, which remembers the positions that it has valued.
//!
//! It is far slower for each position than a table, but it visits only those that it needs. Its
//! stack is on the heap, so no game is too long for it.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::counting::games::VariantGame;
use crate::counting::rules::{Convention, Finish, Moves};
use crate::vocabulary::{BudgetError, Meter};

/// Looking a position up takes about as long as this many units of a table's work.
const WORK_PER_POSITION: u64 = 250;
/// An entry's share of the map and of the stack, besides its key.
const BYTES_PER_POSITION: usize = 96;

#[derive(Default)]
pub(crate) struct Memo {
    values: BTreeMap<Box<[u64]>, u64>,
    /// How many moves the budget has paid for.
    tried: u64,
}

/// A position whose moves are being tried.
struct Frame {
    key: Box<[u64]>,
    last: Option<u64>,
    untried: Moves,
    values: Vec<u64>,
}

impl Memo {
    /// Values every position one move from `root`, or gives `None` once it has spent `allowance`.
    pub fn search(
        root: &VariantGame,
        goal: Goal,
        allowance: u64,
        meter: &mut Meter,
    ) -> Result<Option<Self>, BudgetError> {
        let (mut memo, mut game) = (Self::default(), root.clone());
        let mut frame = Frame::new(&game, Box::default(), goal);
        let least = frame.untried.remaining().saturating_mul(WORK_PER_POSITION);
        meter.foresee(least, 0)?;
        let (mut stack, stop_at) =
            (Vec::<Frame>::new(), meter.work_left().saturating_sub(allowance));
        while meter.work_left() >= stop_at {
            let is_won = goal != Goal::Grundy && frame.values.last() == Some(&0);
            // Large steps end a game soonest, so they are tried first.
            let value = match frame.untried.next_back().filter(|_| !is_won || stack.is_empty()) {
                Some(step) => {
                    game.apply(step);
                    memo.tried += 1;
                    meter.spend(WORK_PER_POSITION + 8 * game.usage.played.len() as u64)?;
                    meter.note_positions(memo.values.len() as u64);
                    let key = key(&game);
                    let known = if game.turn().is_some() {
                        memo.values.get(&key).copied()
                    } else {
                        Some(goal.at_the_end())
                    };
                    let Some(value) = known else {
                        meter.hold((BYTES_PER_POSITION + size_of_val(&*key)) as u64)?;
                        meter.reserve(&mut stack, 1)?;
                        stack.push(core::mem::replace(&mut frame, Frame::new(&game, key, goal)));
                        continue;
                    };
                    value
                }
                None => {
                    let Some(parent) = stack.pop() else { return Ok(Some(memo)) };
                    let done = core::mem::replace(&mut frame, parent);
                    let value = goal.cap(least_missing(done.values));
                    memo.values.insert(done.key, value);
                    value
                }
            };
            frame.values.push(value);
            game.last.into_iter().for_each(|step| game.undo(step, frame.last));
        }
        Ok(None)
    }

    /// Whether looking up every move of `game` costs no more than the search did. A position that
    /// was cut short may have 10^18 moves that all end the game.
    pub fn can_answer(&self, game: &VariantGame) -> bool {
        let [fitting, _] = game.legal_moves().split_after(game.left());
        fitting.remaining() <= self.tried
    }

    pub fn value(&self, game: &VariantGame) -> Option<u64> {
        self.values.get(&key(game)).copied()
    }
}

impl Frame {
    fn new(game: &VariantGame, key: Box<[u64]>, goal: Goal) -> Self {
        let [untried, passing] = game.legal_moves().split_after(game.left());
        let values = passing.take(1).map(|_| goal.at_the_end()).collect();
        Self { key, last: game.last, untried, values }
    }
}

/// All that can still make a difference, so that positions which play alike are valued once.
fn key(game: &VariantGame) -> Box<[u64]> {
    let (rules, left) = (game.rules(), game.left());
    let mover = if rules.is_impartial() { 0 } else { game.position.mover.index() as u64 };
    let last = game.last.filter(|_| rules.last_move_binds()).unwrap_or(0);
    let uses = game.usage.played.iter().filter(|&(&step, &times)| {
        let can_be_spent =
            rules.uses.is_some_and(|uses| uses.saturating_sub(times).saturating_mul(step) < left);
        can_be_spent && (step <= left || rules.finish != Finish::Exact)
    });
    [left, mover, last].into_iter().chain(uses.flat_map(|(&step, &times)| [step, times])).collect()
}

/// What a position's *value* is. Either way it is 0 exactly when the mover loses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// 1 when the mover wins.
    Outcome(Convention),
    Grundy,
}

impl Goal {
    /// The value of a finished game.
    pub fn at_the_end(self) -> u64 {
        u64::from(self == Self::Outcome(Convention::Misere))
    }

    /// The value of a position that has a move, from the least value that no move leads to.
    pub fn cap(self, least_missing: u64) -> u64 {
        if self == Self::Grundy { least_missing } else { least_missing.min(1) }
    }
}

/// The least whole number that is not among the values: their *mex*.
pub(crate) fn least_missing(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    values.into_iter().fold(0, |missing, value| missing + u64::from(value == missing))
}

/// Each legal step that fits, with the value that it leads to, or `None` if one is not known.
pub(crate) fn values_after(
    game: &VariantGame,
    at_the_end: u64,
    value: impl Fn(&VariantGame) -> Option<u64>,
) -> Option<Vec<(u64, u64)>> {
    let ([fitting, _], mut next) = (game.legal_moves().split_after(game.left()), game.clone());
    let with_value = |step| {
        next.apply(step);
        let found = if next.turn().is_some() { value(&next) } else { Some(at_the_end) };
        next.undo(step, game.last);
        Some((step, found?))
    };
    fitting.map(with_value).collect()
}

/// Whether some legal move passes the target.
pub(crate) fn can_overshoot(game: &VariantGame) -> bool {
    game.legal_moves().next_back() > Some(game.left())
}
