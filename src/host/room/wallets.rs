//! People's coins, which outlast every game.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// One person's coins in a [`Room`](super::Room).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wallet {
    pub(super) id: String,
    pub(super) name: Option<String>,
    pub(super) coins: u64,
}

impl Wallet {
    /// Whose it is.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Their latest name, as the room shows it, or `None` if it has not yet heard from them.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Their coins, with any that are at stake.
    pub fn coins(&self) -> u64 {
        self.coins
    }
}

/// The one owner of people's coins. A card game is set up from these for each deal, and its
/// payments come back here.
#[derive(Clone, Debug)]
pub(super) struct Wallets {
    pub starting_coins: u64,
    /// Someone who has never joined a game has no entry, unless the host gave them one.
    pub by_id: BTreeMap<String, Wallet>,
}

impl Wallets {
    pub(super) fn new(starting_coins: u64) -> Self {
        Self { starting_coins, by_id: BTreeMap::new() }
    }

    pub(super) fn coins(&self, id: &str) -> u64 {
        self.by_id.get(id).map_or(self.starting_coins, Wallet::coins)
    }

    /// A person's wallet. A newcomer is given one, with the starting coins.
    pub(super) fn open(&mut self, id: &str) -> &mut Wallet {
        let coins = self.starting_coins;
        self.by_id.entry(id.into()).or_insert_with(|| Wallet { id: id.into(), name: None, coins })
    }

    /// Those with equal coins are in the order of their ids.
    pub(super) fn richest_first(&self) -> Vec<&Wallet> {
        let mut wallets: Vec<&Wallet> = self.by_id.values().collect();
        wallets.sort_by_key(|wallet| Reverse(wallet.coins));
        wallets
    }
}
