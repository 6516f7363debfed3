use super::{Group, Level, Rules};
use crate::Dice;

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
/// # Ok::<(), tally_games::Error>(())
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
        let any = group.legal_moves().pick(dice)?;
        if !self.level.solves() {
            return Some(any);
        }
        let sees_the_reply = self.level.looks_far(dice);
        if group.rules().convention().stuck_player_wins() {
            avoid_the_last_move(group, any, sees_the_reply)
        } else {
            seek_the_last_move(group, any, sees_the_reply)
        }
    }
}

/// The step for normal play: the random step `any`, unless a better one is in sight.
fn seek_the_last_move(group: &Group, any: u64, sees_the_reply: bool) -> Option<u64> {
    let rules = group.rules();
    let count = group.count();
    if can_end_the_game(rules, count) {
        group.legal_moves().max()
    } else if sees_the_reply && can_end_the_game(rules, count + any) {
        // The smallest step leaves the next seat furthest from the end.
        group.legal_moves().min()
    } else {
        Some(any)
    }
}

/// The step for misère play: the random step `any`, unless a better one is in sight.
fn avoid_the_last_move(group: &Group, any: u64, sees_the_reply: bool) -> Option<u64> {
    let rules = group.rules();
    let count = group.count();
    let smallest = rules.steps().smallest();
    // The largest step that does not end the game is the one that could leave no way out.
    match rules.legal_moves(count + smallest).max() {
        Some(trap) if sees_the_reply && must_end_the_game(rules, count + trap) => Some(trap),
        _ if rules.is_over(count + any) => Some(smallest),
        _ => Some(any),
    }
}

/// Whether the seat to move at `count` has a step that ends the game.
fn can_end_the_game(rules: &Rules, count: u64) -> bool {
    rules.legal_moves(count).max().is_some_and(|largest| rules.is_over(count + largest))
}

/// Whether the seat to move at `count` has steps, and all of them end the game.
fn must_end_the_game(rules: &Rules, count: u64) -> bool {
    rules.legal_moves(count).min().is_some_and(|smallest| rules.is_over(count + smallest))
}
