//! Tabulates who wins a variant without limited uses.
//!
//! Whether a step wins does not depend on the move before it: only whether it is allowed does. The
//! last move bars at most two steps and caps the rest. So the three smallest steps that would win
//! settle a position for every last move, and a row holds only those, for each mover.
//!
//! The table is filled forward. Each lost position is written into the rows that can move to it,
//! and lost positions are few.

use alloc::vec::Vec;
use core::mem;

use super::Rows;
use crate::counting::analysis::Sequence;
use crate::counting::games::VariantGame;
use crate::counting::rules::{Finish, Moves, Shape, VariantRules};
use crate::vocabulary::{BudgetError, Meter, Player};

const KEPT: usize = 3;
/// What a row costs for one mover, and what a step from it does.
const WORK: [u64; 2] = [16, 4];

pub(crate) struct WinningSteps {
    rules: VariantRules,
    pub rows: Rows,
    /// Ascending, and then zeros. It runs a window ahead of the rows that are done.
    steps: Vec<u32>,
    done: u64,
    /// By the player who is lost: the furthest row that a range of steps has been written into.
    reached: [u64; 2],
}

impl WinningSteps {
    fn rows(game: &VariantGame) -> Rows {
        Rows::new(game, if game.rules().is_impartial() { KEPT } else { 2 * KEPT })
    }

    /// Refuses a table that cannot hold even its window within the budget.
    pub fn foresee(game: &VariantGame, meter: &Meter) -> Result<(), BudgetError> {
        let rows = Self::rows(game);
        let bytes =
            u32::try_from(rows.window).map_or(u64::MAX, |it| u64::from(it) * 4 * rows.width as u64);
        meter.foresee(rows.window.saturating_mul(WORK[0]), bytes)?;
        // Even an unlimited budget cannot have steps that do not fit a `u32`.
        (bytes < u64::MAX).then_some(()).ok_or(meter.out_of_memory())
    }

    pub fn solve(game: &VariantGame, meter: &mut Meter) -> Result<Self, BudgetError> {
        Self::foresee(game, meter)?;
        let mut this = Self {
            rules: game.rules().clone(),
            rows: Self::rows(game),
            steps: Vec::new(),
            done: 0,
            reached: [0; 2],
        };
        this.rows = this.rows.tabulate(&mut this, meter)?;
        Ok(this)
    }

    /// Where the winning steps of `mover` are.
    fn place(&self, left: u64, mover: Player) -> usize {
        self.rows.start_of(left) + (mover.index() * KEPT).min(self.rows.width - KEPT)
    }

    pub fn mover_wins(&self, left: u64, mover: Player, last: Option<u64>) -> bool {
        let (steps, limits) = (self.rules.steps(mover), self.rules.limits(mover, last));
        let winning = &self.steps[self.place(left, mover)..][..KEPT];
        if winning.iter().any(|&step| step != 0 && limits.allow(step.into())) {
            return true;
        }
        // No step that fits wins. That leaves ending the game, or having no move.
        let (finish, misere) =
            (self.rules.finish, self.rules.base.convention().stuck_player_wins());
        if left == 0 || !misere && (finish == Finish::Exact || steps.largest() <= left) {
            return misere;
        }
        let allowed = || steps.up_to(limits.most).filter(|&step| limits.allow(step));
        let smallest = steps.smallest();
        let fits = smallest <= left && limits.allow(smallest)
            || allowed().next().is_some_and(|step| step <= left);
        let can_end = || finish.ends_by_a_larger_step(fits) && allowed().next_back() > Some(left);
        if misere { !fits && !can_end() } else { can_end() }
    }

    /// Writes each step that leaves `mover` lost with `left` into the row that it is played from.
    /// Returns how many steps were tried.
    fn spread(&mut self, left: u64, mover: Player) -> u64 {
        let steps = self.rules.steps(mover.other());
        let room = self.rows.window.min(self.rows.last - left);
        // The mover can lose only if the last move caps or bars their smallest winning step.
        let (most, barred) = match u64::from(self.steps[self.place(left, mover)]) {
            0 => (room, None),
            best => {
                let most = self.rules.growth.map_or(0, |growth| (best - 1) / growth).min(room);
                (most, Some(self.rules.limits(mover, Some(best)).barred()))
            }
        };
        let barred = barred.into_iter().flatten();
        let barred = barred.filter(|&step| step > most && step <= room && steps.contains(step));
        let barred = barred.fold([None; 2], |[other, _], step| [Some(step), other]);
        let mut capped = if most < steps.smallest() { Moves::NONE } else { steps.up_to(most) };
        // If the last move bars nothing, one winning step is enough for a row. A player with worse
        // steps may be lost everywhere, and would write a whole range again for each position.
        if most > 0 && matches!(steps.0, Shape::Span(_)) && !self.rules.last_move_binds() {
            if self.mover_wins(left, mover, None) {
                return 0;
            }
            let reached =
                mem::replace(&mut self.reached[mover.index()], left + most.min(steps.largest()));
            [_, capped] = capped.split_after(reached.saturating_sub(left));
        }

        let mut tried = 0;
        for step in capped.chain(barred.into_iter().flatten()) {
            tried += 1;
            if !self.mover_wins(left, mover, Some(step)) {
                // A row hears from the nearest position last, so the newest step is its smallest.
                let place = self.place(left + step, mover.other());
                let kept = &mut self.steps[place..][..KEPT];
                kept.copy_within(..KEPT - 1, 1);
                kept[0] = step as u32;
            }
        }
        tried
    }
}

impl Sequence for WinningSteps {
    const BYTES_PER_BATCH: u64 = size_of::<[u32; 64]>() as u64;

    fn len(&self) -> u64 {
        self.done * self.rows.width as u64
    }

    fn term(&self, n: u64) -> u64 {
        self.rows.term(n, self.steps[n as usize])
    }

    fn extend(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        let Rows { width, window, last, .. } = self.rows;
        let end = (self.done + self.rows.batch() as u64).min(last.saturating_add(1));
        let len = ((end - 1 + window).min(last) + 1) * width as u64;
        let extra = usize::try_from(len).map_err(|_| meter.out_of_memory())? - self.steps.len();
        meter.reserve(&mut self.steps, extra)?;
        self.steps.resize(len as usize, 0);
        while self.done < end {
            for &mover in &Player::ALL[..width / KEPT] {
                meter.spend(WORK[0] + WORK[1] * self.spread(self.done, mover))?;
            }
            self.done += 1;
        }
        Ok(())
    }
}
