//! Tabulates the winning steps of a variant without limited uses.
//!
//! The last move decides which steps are allowed, but not which ones win. It bars at most two
//! steps: itself, and on a die its opposite. Under *growth* it also limits a step to so many times
//! itself. So if any winning step is allowed, one of the three smallest is.
//!
//! The table has a row for each number left. A row has an *entry* for each mover, or just one if
//! both have the same steps, which holds those three. The *window* is the largest step that fits,
//! and so the furthest that one row can affect another.
//!
//! The table is filled from 0 left upward. Lost positions are few, so rather than have each row try
//! every step, each lost position is written into the rows that can move to it.
//!
//! # Example
//!
//! With the steps 1 to 3 and no repeat, in normal play:
//!
//! | left | winning steps | lost after the move | so it writes |
//! |---|---|---|---|
//! | 0 | none | 1, 2 or 3 | 1 in row 1, 2 in row 2, 3 in row 3 |
//! | 1 | 1 | 1 | 1 in row 2 |
//! | 2 | 1, 2 | none | |
//! | 3 | 3 | 3 | 3 in row 6 |
//! | 4 | none | 1, 2 or 3 | 1 in row 5, 2 in row 6, 3 in row 7 |
//! | 5 | 1 | 1 | 1 in row 6 |
//! | 6 | 1, 2, 3 | none | |
//!
//! With 3 left the only winning step is 3, so the mover loses if the last move was 3. That move was
//! played with 6 left, where 3 is therefore a winning step.
//!
//! # Ranges
//!
//! Rows 0 and 4 are lost *outright*, whatever the last move. A range may hold millions of steps,
//! and writing each such position into every row would take too long. So when the steps are a
//! range, as they are above, those writes are left out. The three smallest steps that reach an
//! outright loss are carried from row to row instead. At each row they grow by one, and any that
//! pass the range are dropped. The range's smallest step joins them if it now reaches an outright
//! loss.

use alloc::vec::Vec;

use super::{Ending, Entry, KEPT, Listing, Rows, Verdict};
use crate::counting::solver::Sequence;
use crate::counting::variant::{VariantGame, VariantRules};
use crate::counting::{Shape, Span};
use crate::{BudgetError, Meter, Moves, Player};

/// What a row costs for one mover.
const WORK_PER_ENTRY: u64 = 16;
/// What it costs to try whether one last move leaves a position lost.
const WORK_PER_LAST_MOVE: u64 = 4;

pub(crate) struct WinningSteps {
    rules: VariantRules,
    last_move_binds: bool,
    /// The players who have an entry of their own in each row.
    movers: &'static [Player],
    rows: Rows,
    /// Row by row, and mover by mover. It runs a window ahead of the rows that are done.
    entries: Vec<Entry>,
    rows_done: u64,
    /// By mover, if their steps are a range: those that lead from the latest row to a position
    /// that is lost outright.
    to_outright_losses: [Entry; 2],
}

impl WinningSteps {
    pub fn solve(root: &VariantGame, meter: &mut Meter) -> Result<Self, BudgetError> {
        Self::foresee(root, meter)?;
        let rules = root.rules();
        let movers = movers(rules);
        let mut table = Self {
            rules: rules.clone(),
            last_move_binds: rules.last_move_binds(),
            movers,
            rows: Rows::new(root, KEPT * movers.len()),
            entries: Vec::new(),
            rows_done: 0,
            to_outright_losses: [Entry::EMPTY; 2],
        };
        table.rows = table.rows.fill(&mut table, meter)?;
        Ok(table)
    }

    /// Refuses a table that cannot hold even its window within the budget.
    pub fn foresee(root: &VariantGame, meter: &Meter) -> Result<(), BudgetError> {
        let movers = movers(root.rules()).len();
        let window = Rows::new(root, KEPT * movers).window;
        meter.foresee(window.saturating_mul(WORK_PER_ENTRY), 0)?;
        // Even an unlimited budget cannot have steps that are too large for an entry.
        if u32::try_from(window).is_err() {
            return Err(meter.out_of_memory());
        }
        meter.foresee(0, window * (movers * size_of::<Entry>()) as u64)
    }

    /// `None` for a position with more left than the root.
    pub fn mover_wins(&self, game: &VariantGame) -> Option<bool> {
        if game.left() > self.rows.most_left {
            return None;
        }
        Some(self.wins(game.left(), game.position.mover, game.last))
    }

    /// The smallest winning step that is allowed and fits. It is `None` if there is no such step,
    /// or if more is left than at the root.
    pub fn smallest_winning_step(&self, game: &VariantGame) -> Option<u64> {
        if game.left() > self.rows.most_left {
            return None;
        }
        let limits = self.rules.limits(game.position.mover, game.last);
        self.entry(game.left(), game.position.mover).steps().find(|&step| limits.allow(step))
    }

    /// Those of the `fitting` moves that win, or `None` if more is left than at the root.
    pub fn winning_moves(
        &self,
        game: &VariantGame,
        fitting: Moves,
        meter: &mut Meter,
    ) -> Result<Option<Moves>, BudgetError> {
        let left = game.left();
        if left > self.rows.most_left {
            return Ok(None);
        }
        let mover = game.position.mover;
        let entry = self.entry(left, mover);
        // A full entry may have dropped larger steps. And under `Finish::Short` the only move may
        // be to say all that is left, which is in no entry. Any other entry holds all the winning
        // steps.
        if entry.is_full() || fitting.remaining() == 1 {
            let leaves_a_loss = |step| !self.wins(left - step, mover.other(), Some(step));
            return Listing::select(fitting, leaves_a_loss, meter).map(Some);
        }
        let limits = self.rules.limits(mover, game.last);
        Ok(Some(Moves::from_list(entry.steps().filter(|&step| limits.allow(step)))))
    }

    fn index(&self, left: u64, mover: Player) -> usize {
        let row = self.rows.row_for(left);
        if self.movers.len() == 1 { row } else { 2 * row + mover.index() }
    }

    fn entry(&self, left: u64, mover: Player) -> Entry {
        self.entries[self.index(left, mover)]
    }

    /// Whether `mover` wins after the move `last`. The row must be done.
    fn wins(&self, left: u64, mover: Player, last: Option<u64>) -> bool {
        let entry = self.entry(left, mover);
        if !entry.is_empty() && self.always_allows_a_step_of(entry) {
            return true;
        }
        let limits = self.rules.limits(mover, last);
        entry.steps().any(|step| limits.allow(step))
            || Ending::new(&self.rules, left, mover).wins_after(last)
    }

    /// What can be said of a position without trying each last move. The row must be done.
    fn verdict(&self, left: u64, mover: Player) -> Verdict {
        let entry = self.entry(left, mover);
        if entry.is_empty() {
            return Ending::new(&self.rules, left, mover).verdict(self.last_move_binds);
        }
        if self.always_allows_a_step_of(entry) { Verdict::Won } else { Verdict::Open }
    }

    /// Whether no last move can rule out every step of an entry that has some.
    fn always_allows_a_step_of(&self, entry: Entry) -> bool {
        !self.last_move_binds || (entry.is_full() && self.rules.growth().is_none())
    }

    /// Finishes an entry of a mover whose steps are a range, by adding the steps to the nearest
    /// positions that are lost outright. It must be called for each row in turn.
    fn add_outright_losses(&mut self, left: u64, mover: Player, range: Span) {
        if left < range.min {
            return;
        }
        let mut steps = self.to_outright_losses[mover.index()].one_row_later(range.max);
        if self.verdict(left - range.min, mover.other()) == Verdict::Lost {
            steps.insert(range.min);
        }
        self.to_outright_losses[mover.index()] = steps;
        let index = self.index(left, mover);
        for step in steps.steps() {
            self.entries[index].insert(step);
        }
    }

    /// Finds each last move after which `loser` is lost with `left`, and writes it into the row
    /// that it is played from.
    fn write_losses(
        &mut self,
        left: u64,
        loser: Player,
        meter: &mut Meter,
    ) -> Result<(), BudgetError> {
        // No larger move can lead here from a row of the table.
        let reach = self.rows.window.min(self.rows.most_left - left);
        let winner = loser.other();
        match (self.verdict(left, loser), &self.rules.steps(winner).0) {
            (Verdict::Won, _) => Ok(()),
            // This is left to `add_outright_losses`.
            (Verdict::Lost, Shape::Span(_)) => Ok(()),
            (Verdict::Lost, Shape::List(_)) => {
                for step in self.rules.steps(winner).up_to(reach) {
                    meter.spend(WORK_PER_LAST_MOVE)?;
                    self.write(left, winner, step);
                }
                Ok(())
            }
            (Verdict::Open, _) => self.try_last_moves(left, loser, reach, meter),
        }
    }

    /// Tries each last move up to `reach` that may leave `loser` lost.
    fn try_last_moves(
        &mut self,
        left: u64,
        loser: Player,
        reach: u64,
        meter: &mut Meter,
    ) -> Result<(), BudgetError> {
        let winner = loser.other();
        // The position can be lost only if the last move rules out its smallest winning step: by
        // being too small for the growth, or by barring it.
        let smallest_win = self.entry(left, loser).steps().next();
        let try_all_up_to = match (smallest_win, self.rules.growth()) {
            // With no winning step the ending decides, so every last move must be tried.
            (None, _) => reach,
            (Some(smallest_win), Some(growth)) => reach.min((smallest_win - 1) / growth),
            (Some(_), None) => 0,
        };
        if try_all_up_to > 0 {
            for step in self.rules.steps(winner).up_to(try_all_up_to) {
                self.write_if_lost(left, loser, step, meter)?;
            }
        }
        // One step bars another exactly when that one bars it. So the moves that bar the smallest
        // winning step are those that it would bar, were it the last move.
        for step in self.rules.limits(loser, smallest_win).barred() {
            let is_untried = try_all_up_to < step && step <= reach;
            if is_untried && self.rules.steps(winner).contains(step) {
                self.write_if_lost(left, loser, step, meter)?;
            }
        }
        Ok(())
    }

    fn write_if_lost(
        &mut self,
        left: u64,
        loser: Player,
        last: u64,
        meter: &mut Meter,
    ) -> Result<(), BudgetError> {
        meter.spend(WORK_PER_LAST_MOVE)?;
        if !self.wins(left, loser, Some(last)) {
            self.write(left, loser.other(), last);
        }
        Ok(())
    }

    /// Notes that `winner` wins by the `step` that leaves `left`.
    fn write(&mut self, left: u64, winner: Player, step: u64) {
        let index = self.index(left + step, winner);
        self.entries[index].insert(step);
    }

    /// Adds empty entries up to the end of `last_row`.
    fn make_room(&mut self, last_row: u64, meter: &mut Meter) -> Result<(), BudgetError> {
        let Ok(len) = usize::try_from((last_row + 1) * self.movers.len() as u64) else {
            return Err(meter.out_of_memory());
        };
        let extra = len - self.entries.len();
        meter.reserve(&mut self.entries, extra)?;
        self.entries.resize(len, Entry::EMPTY);
        Ok(())
    }
}

impl Sequence for WinningSteps {
    const BYTES_PER_BATCH: u64 = size_of::<[u32; 64]>() as u64;

    fn len(&self) -> u64 {
        self.rows_done * self.rows.width as u64
    }

    fn term(&self, n: u64) -> u64 {
        let cell = n as usize;
        self.rows.term(n, self.entries[cell / KEPT].cell(cell % KEPT))
    }

    fn extend(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        let Rows { window, most_left, .. } = self.rows;
        let last_of_batch = most_left.min(self.rows_done + self.rows.per_batch() as u64 - 1);
        self.make_room(most_left.min(last_of_batch + window), meter)?;
        for left in self.rows_done..=last_of_batch {
            for &mover in self.movers {
                meter.spend(WORK_PER_ENTRY)?;
                if let Shape::Span(range) = self.rules.steps(mover).0 {
                    self.add_outright_losses(left, mover, range);
                }
                self.write_losses(left, mover, meter)?;
            }
            self.rows_done += 1;
        }
        Ok(())
    }
}

/// The players who need an entry of their own in each row.
fn movers(rules: &VariantRules) -> &'static [Player] {
    if rules.is_impartial() { &[Player::First] } else { &Player::ALL }
}
