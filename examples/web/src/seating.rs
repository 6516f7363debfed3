//! Who sits where. At an open table, seats keep their places and people their numbers, whoever
//! comes or goes, so that nobody's name or answer passes to someone else.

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

/// The seats as they are to be once the table is reseated. Both lists go by seat.
#[derive(Default)]
pub struct Seating {
    pub holders: Vec<Holder>,
    pub coins: Vec<u64>,
}

impl Seating {
    pub fn empty(&mut self, seat: usize) {
        self.holders[seat] = Holder::Nobody;
        self.coins[seat] = 0;
    }

    /// Seats one more person, in the place of any who have lost all their coins.
    pub fn join(&mut self) {
        for seat in 0..self.holders.len() {
            if self.holders[seat].is_person() && self.coins[seat] == 0 {
                self.empty(seat);
            }
        }
        self.add_person();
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
            self.add(Holder::Computer);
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
        while self.holders.contains(&Holder::Person(number)) {
            number += 1;
        }
        self.add(Holder::Person(number));
    }

    fn add(&mut self, holder: Holder) {
        if let Some(seat) = self.holders.iter().position(|&other| other == Holder::Nobody) {
            self.holders[seat] = holder;
            self.coins[seat] = COINS;
        } else {
            self.holders.push(holder);
            self.coins.push(COINS);
        }
    }
}
