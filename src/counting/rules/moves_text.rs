//! [`Moves`] as text.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::counting::rules::moves::Moves;

/// More items than this would bury a sentence.
const MAX_ITEMS: usize = 12;

impl Moves {
    /// The steps for a sentence: "1 or 2", "1, 3 or 4", "1 to 10", "1 or more", or "none".
    ///
    /// [`Steps`](crate::counting::Steps) reads it too, unless it is so long that its middle is
    /// left out.
    ///
    /// ```
    /// use tally_games::counting::Steps;
    ///
    /// assert_eq!("1-5,8,9".parse::<Steps>()?.iter().in_words(), "1 to 5, 8 or 9");
    /// # Ok::<(), tally_games::counting::StepsError>(())
    /// ```
    pub fn in_words(&self) -> String {
        let items = self.runs().flat_map(|run| match (*run.start(), *run.end()) {
            (first, u64::MAX) if u64::MAX - first > 2 => [format!("{first} or more")].into(),
            (first, last) if last - first > 2 => [format!("{first} to {last}")].into(),
            _ => run.map(|step| step.to_string()).collect::<Vec<_>>(),
        });
        let items: Vec<String> = items.take(MAX_ITEMS + 1).collect();
        match (items.split_last(), self.clone().max()) {
            (Some((only, [])), _) => only.clone(),
            (Some((last, others)), _) if others.len() < MAX_ITEMS => {
                format!("{} or {last}", others.join(", "))
            }
            (Some((_, others)), Some(last)) => format!("{} … or {last}", others.join(", ")),
            _ => "none".into(),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |first: u64, last: u64| match last - first {
            0 => format!("{first}"),
            1 => format!("{first},{last}"),
            _ => format!("{first}-{last}"),
        };
        let runs: Vec<_> = self.runs().map(|steps| run(*steps.start(), *steps.end())).collect();
        f.pad(&runs.join(","))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}
