//! A game under variant rules, and which of its moves are legal.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Finish, Limits, VariantRules, VariantView};
use crate::counting::Position;
use crate::record::{Recordable, Replay};
use crate::{Moves, PlayError, Player, Redeal, Restriction, Seed, forward_game};

/// A two-player counting game under [`VariantRules`].
///
/// Any variant can be played, even one that is too large for the
/// [`Solver`](crate::counting::Solver::solve_variant). Two games are equal when their rules,
/// count, turn, last move and uses left are.
///
/// A clone or a
/// view takes constant time. With limited uses, the legal moves take time in proportion to the
/// different steps played so far.
///
/// ```
/// use tally_games::counting::{Rules, VariantGame, VariantRules};
///
/// let base = Rules::builder().target(31).steps("1-6".parse()?).build()?;
/// let mut game = VariantGame::new(VariantRules::builder(base).die(true).build()?);
/// game.play(2)?;
/// assert!(game.legal_moves().eq([1, 3, 4, 6]));
/// assert!(game.play(5).unwrap_err().to_string().contains("opposite face"));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantGame {
    rules: VariantRules,
    pub(crate) position: Position,
    pub(crate) last: Option<u64>,
    /// How far the last move would have passed the target.
    pub(crate) unsaid: u64,
    /// How often each step has been played, if uses are limited. Copies share it until one moves.
    pub(crate) played: Arc<BTreeMap<u64, u64>>,
    /// By player: their smallest step that has a use left. It spares a move a walk over those
    /// spent.
    lowest_unspent: [Option<u64>; 2],
}

impl VariantGame {
    /// A game at 0, with [`Player::First`] to move. It is already over if no move is legal.
    pub fn new(rules: VariantRules) -> Self {
        let lowest_unspent = Player::ALL.map(|player| Some(rules.steps(player).smallest()));
        Self {
            rules,
            position: Position::START,
            last: None,
            unsaid: 0,
            played: Arc::default(),
            lowest_unspent,
        }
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
        let uses = self.rules.uses()?;
        let is_a_step = Player::ALL.iter().any(|&player| self.rules.steps(player).contains(step));
        if !is_a_step {
            return Some(0);
        }
        // The last move of a short finish may equal a step that is already spent.
        Some(uses.saturating_sub(self.times_played(step)))
    }

    /// Who is to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        let can_move = self.options() != Options::Nothing;
        can_move.then_some(self.position.mover)
    }

    /// The steps that may be played now, ascending.
    pub fn legal_moves(&self) -> Moves {
        let mover = self.position.mover;
        match self.options() {
            Options::Nothing => Moves::NONE,
            Options::StepsThatFit => self.allowed_up_to(self.left(), mover, self.last),
            Options::EveryAllowedStep => self.allowed(mover, self.last),
            Options::TheRest => Moves::between(self.left(), self.left()),
        }
    }

    /// Says the next `step` numbers, or those up to the target if it may overshoot.
    ///
    /// # Errors
    ///
    /// A step that is not legal, with the rule that forbids it, or any step after the end. The
    /// game is left as it was.
    pub fn play(&mut self, step: u64) -> Result<(), PlayError> {
        let restriction = match self.options() {
            Options::Nothing => return Err(PlayError::GameOver),
            Options::TheRest if step == self.left() => None,
            Options::TheRest | Options::StepsThatFit | Options::EveryAllowedStep => {
                self.restriction_on(step)
            }
        };
        if let Some(rule) = restriction {
            let left = self.left();
            let legal = self.legal_moves();
            return Err(PlayError::IllegalStep {
                step,
                rule,
                left,
                legal,
                always: false,
                is_a_heap: false,
            });
        }
        self.apply(step);
        Ok(())
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Who has won, or `None` until the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.is_over().then(|| self.rules.base().convention().winner(self.position.mover))
    }

    /// The game as a [`Bot`](crate::Bot) in that seat is handed it.
    pub fn view(&self, player: Player) -> VariantView {
        VariantView { game: self.clone(), player }
    }

    /// How many numbers are left to say.
    pub(crate) fn left(&self) -> u64 {
        self.rules.base().left(self.count())
    }

    /// Plays a step that is known to be legal.
    pub(crate) fn apply(&mut self, step: u64) {
        let said = step.min(self.left());
        self.position.advance(said);
        self.last = Some(step);
        self.unsaid = step - said;
        self.set_times_played(step, self.times_played(step) + 1);
    }

    /// Undoes the last move, which was `step` and came after `before`.
    pub(crate) fn undo(&mut self, step: u64, before: Option<u64>) {
        self.position.count -= step - self.unsaid;
        self.position.mover = self.position.mover.other();
        self.last = before;
        self.unsaid = 0;
        self.set_times_played(step, self.times_played(step).saturating_sub(1));
    }

    /// How often `step` has been played. Nothing is counted unless uses are limited.
    pub(crate) fn times_played(&self, step: u64) -> u64 {
        self.played.get(&step).copied().unwrap_or(0)
    }

    fn is_spent(&self, step: u64) -> bool {
        self.rules.uses().is_some_and(|uses| self.times_played(step) >= uses)
    }

    /// Counts a step's plays, if the rules limit them.
    pub(crate) fn set_times_played(&mut self, step: u64, times: u64) {
        if self.rules.uses().is_none() {
            return;
        }
        let played = Arc::make_mut(&mut self.played);
        if times == 0 {
            played.remove(&step);
        } else {
            played.insert(step, times);
        }
        for player in Player::ALL {
            let steps = self.rules.steps(player);
            let mut lowest = self.lowest_unspent[player.index()];
            if steps.contains(step) && !self.is_spent(step) {
                lowest = Some(lowest.map_or(step, |lowest| lowest.min(step)));
            }
            while let Some(spent) = lowest.filter(|&step| self.is_spent(step)) {
                lowest = steps.after(spent);
            }
            self.lowest_unspent[player.index()] = lowest;
        }
    }

    /// The steps that the rules would allow `mover` after `last`, whether or not they fit.
    pub(crate) fn allowed(&self, mover: Player, last: Option<u64>) -> Moves {
        self.allowed_up_to(u64::MAX, mover, last)
    }

    fn allowed_up_to(&self, most: u64, mover: Player, last: Option<u64>) -> Moves {
        let limits = self.rules.limits(mover, last);
        let Some(lowest) = self.lowest_unspent[mover.index()] else { return Moves::NONE };
        let [_spent, steps] =
            self.rules.steps(mover).up_to(most.min(limits.most)).split_after(lowest - 1);
        let mut forbidden: Vec<u64> = limits.barred().collect();
        for (&step, &times) in self.played.range(lowest..) {
            if self.rules.uses().is_some_and(|uses| times >= uses) {
                forbidden.push(step);
            }
        }
        forbidden.sort();
        forbidden.dedup();
        steps.without(&forbidden)
    }

    /// The first of the mover's [`allowed`](Self::allowed) steps, found without allocating.
    fn smallest_allowed(&self) -> Option<u64> {
        let mover = self.position.mover;
        let steps = self.rules.steps(mover);
        let limits = self.rules.limits(mover, self.last);
        let mut step = self.lowest_unspent[mover.index()]?;
        while step <= limits.most {
            if limits.allow(step) && !self.is_spent(step) {
                return Some(step);
            }
            step = steps.after(step)?;
        }
        None
    }

    fn options(&self) -> Options {
        if self.left() == 0 {
            return Options::Nothing;
        }
        let Some(smallest) = self.smallest_allowed() else { return Options::Nothing };
        match self.rules.finish() {
            Finish::Overshoot => Options::EveryAllowedStep,
            Finish::Exact | Finish::Short if smallest <= self.left() => Options::StepsThatFit,
            Finish::Exact => Options::Nothing,
            Finish::Short => Options::TheRest,
        }
    }

    /// The first rule that forbids the mover to play `step`.
    fn restriction_on(&self, step: u64) -> Option<Restriction> {
        let mover = self.position.mover;
        let Limits { most, repeat, opposite } = self.rules.limits(mover, self.last);
        if !self.rules.steps(mover).contains(step) {
            Some(Restriction::Steps)
        } else if repeat == Some(step) {
            Some(Restriction::NoRepeat)
        } else if opposite == Some(step) {
            Some(Restriction::Die)
        } else if step > most {
            Some(Restriction::Growth)
        } else if self.is_spent(step) {
            Some(Restriction::Uses)
        } else if step > self.left() && self.rules.finish() != Finish::Overshoot {
            Some(Restriction::Target)
        } else {
            None
        }
    }
}

/// What the finish leaves of the mover's allowed steps.
#[derive(Clone, Copy, PartialEq)]
enum Options {
    /// The game is over.
    Nothing,
    StepsThatFit,
    EveryAllowedStep,
    /// No allowed step fits, and the one move is to say all that is left.
    TheRest,
}

forward_game!([] VariantGame, VariantView, u64);

impl Redeal for VariantGame {
    fn redeal(view: &VariantView, _: impl Into<Seed>) -> Option<Self> {
        Some(view.game().clone())
    }
}

impl Recordable for VariantGame {
    type Move = u64;
}

impl Replay<u64> for VariantGame {
    fn is_unplayed(&self) -> bool {
        self.count() == 0
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn replay(&mut self, step: u64) -> Result<(), PlayError> {
        self.play(step)
    }

    fn size(&self) -> usize {
        self.played.len()
    }
}
