//! Who sits where. At an open table, seats keep their places and people their numbers, whoever
//! comes or goes, so that nobody's name or answer passes to someone else.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The coins that a newcomer gets.
const COINS: u64 = 100;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Holder {
    /// The number is that of "Player 2".
    Person(u32),
    Computer,
    Nobody,
}

impl Holder {
    pub fn is_person(self) -> bool {
        matches!(self, Self::Person(_))
    }
}

pub fn count_people(holders: &[Holder]) -> usize {
    holders.iter().filter(|holder| holder.is_person()).count()
}

pub fn count_computers(holders: &[Holder]) -> usize {
    holders.iter().filter(|&&holder| holder == Holder::Computer).count()
}

/// The seats as they are to be once the table is reseated.
#[derive(Default)]
pub struct Seating {
    /// These two go by seat.
    pub holders: Vec<Holder>,
    pub coins: Vec<u64>,
    /// The coins of those who have left, by their numbers.
    pub away: BTreeMap<u32, u64>,
}

impl Seating {
    pub fn empty(&mut self, seat: usize) {
        if let Holder::Person(number) = self.holders[seat] {
            self.away.insert(number, self.coins[seat]);
        }
        self.holders[seat] = Holder::Nobody;
        self.coins[seat] = 0;
    }

    /// Seats the person with this number again, or else a newcomer. Any who have lost all their
    /// coins make room.
    pub fn join(&mut self, number: Option<u32>) {
        for seat in 0..self.holders.len() {
            if self.holders[seat].is_person() && self.coins[seat] == 0 {
                self.empty(seat);
            }
        }
        match number.and_then(|number| self.away.remove_entry(&number)) {
            Some((number, coins)) => self.add(Holder::Person(number), coins),
            None => self.add_person(),
        }
    }

    /// Adds or takes away seats until there are this many of each kind.
    pub fn resize(&mut self, people: usize, computers: usize) {
        while count_people(&self.holders) > people {
            self.empty_one(Holder::is_person);
        }
        while count_computers(&self.holders) > computers {
            self.empty_one(|holder| holder == Holder::Computer);
        }
        while count_people(&self.holders) < people {
            self.add_person();
        }
        while count_computers(&self.holders) < computers {
            self.add(Holder::Computer, COINS);
        }
    }

    /// Empties a seat of this kind that has no coins, or else the last one.
    fn empty_one(&mut self, is_of_kind: impl Fn(Holder) -> bool) {
        let seats = (0..self.holders.len()).filter(|&seat| is_of_kind(self.holders[seat]));
        if let Some(seat) = seats.max_by_key(|&seat| self.coins[seat] == 0) {
            self.empty(seat);
        }
    }

    fn add_person(&mut self) {
        let mut number = 1;
        while self.holders.contains(&Holder::Person(number)) || self.away.contains_key(&number) {
            number += 1;
        }
        self.add(Holder::Person(number), COINS);
    }

    fn add(&mut self, holder: Holder, coins: u64) {
        if let Some(seat) = self.holders.iter().position(|&other| other == Holder::Nobody) {
            self.holders[seat] = holder;
            self.coins[seat] = coins;
        } else {
            self.holders.push(holder);
            self.coins.push(coins);
        }
    }
}
