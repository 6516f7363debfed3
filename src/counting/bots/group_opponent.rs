use super::Level;
use crate::counting::games::Group;
use crate::vocabulary::Dice;

/// A computer player for a [`Group`].
///
/// A seat's fate depends on whom the others favour, so no level plays perfectly. Each plays at
/// random until the end is in sight:
///
/// | level | sees |
/// |---|---|
/// | `Beginner` | nothing |
/// | `Casual` | its own move: it ends the game if that wins, and avoids that if it loses |
/// | `Skilled` | that, and three times in four what `Perfect` sees |
/// | `Perfect` | the next seat's move too: it tries to leave them no win, or in misère play only the loss |
///
/// ```
/// use tally_games::Dice;
/// use tally_games::counting::{Group, GroupOpponent, Level, Rules};
///
/// let party = Group::new(Rules::builder().target(2).build()?, 4)?;
/// assert_eq!(GroupOpponent::new(Level::Casual).choose(&party, &mut Dice::new(0)), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GroupOpponent {
    level: Level,
}

impl GroupOpponent {
    /// An opponent for any group. There is nothing to solve.
    pub const fn new(level: Level) -> Self {
        Self { level }
    }

    /// The step to play for whoever is next, or `None` once the game is over.
    pub fn choose(&self, group: &Group, dice: &mut Dice) -> Option<u64> {
        let (rules, count, legal) = (group.rules(), group.count(), group.legal_moves());
        let (any, smallest, largest) = (legal.pick(dice)?, legal.clone().min()?, legal.max()?);
        let ends =
            |count: u64, step: Option<u64>| step.is_some_and(|step| rules.is_over(count + step));
        let replies = |step: u64| rules.legal_moves(count + step);
        let sees_the_reply = self.level.looks_far(dice);
        let choice = if !self.level.solves() {
            None
        } else if rules.convention().stuck_player_wins() {
            // The largest step that does not end the game is the one that could leave no way out.
            let trap = rules.legal_moves(count + smallest).max();
            let trap =
                trap.filter(|&step| sees_the_reply && ends(count + step, replies(step).min()));
            trap.or(ends(count, Some(any)).then_some(smallest))
        } else if ends(count, Some(largest)) {
            Some(largest)
        } else {
            (sees_the_reply && ends(count + any, replies(any).max())).then_some(smallest)
        };
        choice.or(Some(any))
    }
}
