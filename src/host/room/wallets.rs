//! People's coins, which outlast every game.

use alloc::collections::BTreeMap;
use alloc::string::String;

/// The one owner of people's coins. A card game is set up from these for each deal, and its
/// payments come back here.
#[derive(Clone, Debug)]
pub(super) struct Wallets {
    pub starting_coins: u64,
    /// Someone who has never joined a game has no entry.
    pub by_id: BTreeMap<String, u64>,
}

impl Wallets {
    pub(super) fn new(starting_coins: u64) -> Self {
        Self { starting_coins, by_id: BTreeMap::new() }
    }

    pub(super) fn coins(&self, id: &str) -> u64 {
        self.by_id.get(id).copied().unwrap_or(self.starting_coins)
    }

    /// A person's coins. A newcomer is given the starting coins first.
    pub(super) fn open(&mut self, id: &str) -> &mut u64 {
        self.by_id.entry(id.into()).or_insert(self.starting_coins)
    }
}
