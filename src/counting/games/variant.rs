use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Position, Usage};
use crate::counting::rules::{Finish, ForbiddenStep, Moves, PlayError, Restriction, VariantRules};
use crate::record::{Private, Recordable, Sealed};
use crate::vocabulary::Player;

/// A two-player counting game under [`VariantRules`].
///
/// Any variant can be played, even one that is too large for the
/// [`Solver`](crate::counting::Solver::solve_variant). Two games are equal when their rules,
/// count, turn, last move and uses left are.
///
/// ```
/// use tally_games::counting::{Rules, VariantGame, VariantRules};
///
/// let base = Rules::builder().target(31).steps("1-6".parse()?).build()?;
/// let mut game = VariantGame::new(VariantRules::builder(base).die(true).build()?);
/// game.play(2)?;
/// assert!(game.legal_moves().eq([1, 3, 4, 6]));
/// assert!(game.play(5).unwrap_err().to_string().contains("opposite face"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantGame {
    rules: VariantRules,
    pub(crate) position: Position,
    pub(crate) last: Option<u64>,
    /// How far the last move would have passed the target.
    pub(crate) unsaid: u64,
    /// Shared until the next move, so that a view costs the same after any number of moves.
    pub(crate) usage: Arc<Usage>,
}

impl VariantGame {
    /// A game at 0, with [`Player::First`] to move. It is already over if no move is legal.
    pub fn new(rules: VariantRules) -> Self {
        Self { rules, position: Position::START, last: None, unsaid: 0, usage: Arc::default() }
    }

    /// The rules in force.
    pub fn rules(&self) -> &VariantRules {
        &self.rules
    }

    /// The last number said, or 0. It never passes the target.
    pub fn count(&self) -> u64 {
        self.position.count
    }

    /// The step just played, or `None` before the first. With a die, it is the face on top.
    pub fn last_move(&self) -> Option<u64> {
        self.last
    }

    /// How many more times `step` may be played, or `None` if uses are not limited. What is
    /// neither player's step has 0.
    pub fn uses_left(&self, step: u64) -> Option<u64> {
        let is_a_step = Player::ALL.iter().any(|&player| self.rules.steps(player).contains(step));
        // The last move of a short finish may equal a step that is already spent.
        let left = |uses: u64| if is_a_step { uses.saturating_sub(self.usage.of(step)) } else { 0 };
        self.rules.uses.map(left)
    }

    /// Who is to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        let can_end = self.rules.finish.ends_by_a_larger_step(false);
        let smallest = self.smallest_allowed().filter(|_| self.left() > 0)?;
        (smallest <= self.left() || can_end).then_some(self.position.mover)
    }

    /// The steps that may be played now, ascending.
    pub fn legal_moves(&self) -> Moves {
        if self.turn().is_none() {
            return Moves::NONE;
        }
        let allowed = self.allowed(self.position.mover, self.last);
        match self.rules.finish {
            Finish::Overshoot => allowed,
            _ if self.must_say_the_rest() => Moves::between(self.left(), self.left()),
            _ => {
                let [fitting, _] = allowed.split_after(self.left());
                fitting
            }
        }
    }

    /// Says the next `step` numbers, or those up to the target if it may overshoot.
    ///
    /// # Errors
    ///
    /// A step that is not legal, with the rule that forbids it, or any step after the end. The
    /// game is left as it was.
    pub fn play(&mut self, step: u64) -> Result<(), PlayError> {
        self.turn().ok_or(PlayError::GameOver)?;
        if let Some(rule) = self.forbids(step) {
            let why = ForbiddenStep::new(step, rule, self.left(), self.legal_moves());
            return Err(PlayError::Forbidden(why));
        }
        self.apply(step);
        Ok(())
    }

    /// Who has won, or `None` until the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.turn().is_none().then(|| self.rules.base.convention().winner(self.position.mover))
    }

    pub(crate) fn left(&self) -> u64 {
        self.rules.base.left(self.count())
    }

    /// Plays a step that is known to be legal.
    pub(crate) fn apply(&mut self, step: u64) {
        let said = step.min(self.left());
        self.position.advance(said);
        (self.last, self.unsaid) = (Some(step), step - said);
        self.set_usage(step, self.usage.of(step) + 1);
    }

    /// Undoes the last move, which was `step` and came after `before`.
    pub(crate) fn undo(&mut self, step: u64, before: Option<u64>) {
        self.position.undo(step - self.unsaid);
        (self.last, self.unsaid) = (before, 0);
        self.set_usage(step, self.usage.of(step).saturating_sub(1));
    }

    /// Counts a step's plays, if the rules limit them.
    pub(crate) fn set_usage(&mut self, step: u64, times: u64) {
        if self.rules.uses.is_some() {
            Arc::make_mut(&mut self.usage).set(step, times, &self.rules);
        }
    }

    /// The steps that the rules would allow `mover` after `last`, whether or not they fit.
    pub(crate) fn allowed(&self, mover: Player, last: Option<u64>) -> Moves {
        let (steps, limits) = (self.rules.steps(mover), self.rules.limits(mover, last));
        let barred = limits.barred().filter_map(|step| steps.place_of(step)).map(|at| at..at + 1);
        let mut gaps: Vec<_> = self.usage.spent[mover.index()].iter().chain(barred).collect();
        gaps.sort_by_key(|gap| gap.start);
        steps.up_to(limits.most).without(gaps)
    }

    /// The first of [`allowed`](Self::allowed) now, without listing the gaps.
    fn smallest_allowed(&self) -> Option<u64> {
        let mover = self.position.mover;
        let (steps, limits) = (self.rules.steps(mover), self.rules.limits(mover, self.last));
        let mut place = steps.place_of(steps.smallest())?;
        loop {
            place = self.usage.spent[mover.index()].first_free(place);
            match steps.at(place).filter(|&step| step <= limits.most)? {
                step if limits.allow(step) => return Some(step),
                _ => place += 1,
            }
        }
    }

    fn must_say_the_rest(&self) -> bool {
        self.rules.finish == Finish::Short && self.smallest_allowed() > Some(self.left())
    }

    fn forbids(&self, step: u64) -> Option<Restriction> {
        let limits = self.rules.limits(self.position.mover, self.last);
        let passes = step > self.left() && self.rules.finish != Finish::Overshoot;
        match Some(step) {
            _ if step == self.left() && self.must_say_the_rest() => None,
            _ if !self.rules.steps(self.position.mover).contains(step) => Some(Restriction::Steps),
            same if same == limits.repeat => Some(Restriction::NoRepeat),
            same if same == limits.opposite => Some(Restriction::Die),
            _ if step > limits.most => Some(Restriction::Growth),
            _ if self.uses_left(step) == Some(0) => Some(Restriction::Uses),
            _ => passes.then_some(Restriction::Target),
        }
    }
}

impl Sealed for VariantGame {}

impl Recordable for VariantGame {
    type Move = u64;
    type Error = PlayError;

    fn is_unplayed(&self, _: Private) -> bool {
        self.count() == 0
    }

    fn apply(&mut self, step: u64, _: Private) -> Result<(), PlayError> {
        self.play(step)
    }

    fn undo(&mut self, _: &Self, before: &[u64], step: u64, _: Private) {
        self.undo(step, before.last().copied());
    }
}
