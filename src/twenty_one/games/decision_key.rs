use crate::twenty_one::games::view::View;
use crate::vocabulary::cards::card::{Card, PACK};

/// What a choice in 21 depends on, as a small key for a learner's table.
///
/// It stands for the role, the points held, how many cards the other player holds and whether they
/// have stood. It is the same for any suits, any order and either seat, and for ranks that count
/// alike. Compare only keys from the same rules. Their order means nothing, but a key is the same
/// in every release, so a table of them can be saved.
///
/// ```
/// use std::collections::HashSet;
/// use tally_games::twenty_one::{Analysis, Rules};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// let keys: HashSet<_> = analysis.decisions().filter_map(|view| view.decision_key()).collect();
/// assert_eq!(keys.len(), 5044);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DecisionKey(pub(crate) u64);

impl View {
    /// The key of the choice that this player faces, or `None` if they are not to move.
    pub fn decision_key(&self) -> Option<DecisionKey> {
        // Each card is replaced by the first one of the pack that counts alike and is still free.
        let rules = self.rules();
        let held = self.hand().cards().iter().fold(0, |held, &card| {
            let alike = |it: &Card| rules.worth(*it) == rules.worth(card) && it.bit() & held == 0;
            held | rules.pack().find(alike).map_or(0, Card::bit)
        });
        let other = (self.other_card_count() as u64) << 1 | u64::from(self.other_has_stood());
        let public = other << 1 | self.role().index() as u64;
        self.is_to_move().then_some(DecisionKey(public << PACK.len() | held))
    }
}
