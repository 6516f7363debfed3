//! One fixed way to play every hand of a round, and where it leads.

use alloc::vec;
use alloc::vec::Vec;

use super::{Removed, Round};
use crate::Card;
use crate::table::{Move, Origin};
use crate::twenty_one::Hand;

/// A move for each hand of a [`Round`], in each case.
pub(super) struct Plan {
    /// By hand and then by case. A hand that is still being dealt hits, and one that has no choice
    /// stands. After a split, no move here is another split: `splits_again` decides that, and a pair
    /// makes its move here only if it is not split again.
    moves: Vec<Move>,
    /// By case: whether a split hand that makes another pair is split again, while it may be.
    pub splits_again: Vec<bool>,
}

impl Plan {
    /// The plan that analysts call CDP1: split again whenever that is allowed, and otherwise play as
    /// is best for the first split hand.
    pub fn best(round: &Round) -> Self {
        let mut moves = Vec::new();
        for (place, hand) in round.hands.listed.iter().enumerate() {
            for case in 0..round.cases {
                moves.push(if hand.counted.cards < round.rules.opening {
                    Move::Hit
                } else if hand.can_draw {
                    round.returns(place, case).best()
                } else {
                    Move::Stand
                });
            }
        }
        Self { moves, splits_again: vec![true; round.cases] }
    }

    /// The moves of a policy, which is asked only about the hands that it reaches in `cases`.
    pub fn of_policy<E>(
        round: &Round,
        cases: impl IntoIterator<Item = usize>,
        mut policy: impl FnMut(&Hand, Option<Card>, &[Move]) -> Result<Move, E>,
    ) -> Result<Self, E> {
        let listed = &round.hands.listed;
        let is_split = listed[0].counted.origin != Origin::Dealt;
        let mut moves = vec![Move::Stand; listed.len() * round.cases];
        let mut splits_again = vec![false; round.cases];
        for case in cases {
            let mut is_reached = vec![false; listed.len()];
            is_reached[0] = true;
            for (place, hand) in listed.iter().enumerate() {
                if !is_reached[place] || !hand.can_draw || round.banker.weight(hand, case) == 0.0 {
                    continue;
                }
                let mut choice = Move::Hit;
                if hand.counted.cards >= round.rules.opening {
                    let mut legal = legal_moves(round, place, if is_split { 2 } else { 1 });
                    choice = policy(&round.hand(place), round.open_card(case), &legal)?;
                    if is_split && choice == Move::Split {
                        splits_again[case] = true;
                        legal.retain(|&other| other != Move::Split);
                        choice = policy(&round.hand(place), round.open_card(case), &legal)?;
                    }
                }
                moves[place * round.cases + case] = choice;
                if choice == Move::Hit {
                    for draw in round.hands.draws_from(place) {
                        is_reached[draw.to] = true;
                    }
                }
            }
        }
        Ok(Self { moves, splits_again })
    }

    /// Plays the round out with more cards `gone` from its pile. `chances` gives, by hand and then
    /// by case, how often the seat begins with that hand.
    pub fn follow(&self, round: &Round, mut chances: Vec<f64>, gone: Removed) -> Ends {
        let cases = round.cases;
        let mut ends = Ends {
            standing_stakes: vec![0.0; chances.len()],
            doubled_stakes: vec![0.0; round.doubled.as_ref().map_or(0, Vec::len)],
            other_returns: vec![0.0; cases],
            splits: Vec::new(),
        };
        for (place, hand) in round.hands.listed.iter().enumerate() {
            let Some(hand) = hand.without(gone) else { continue };
            for case in 0..cases {
                let chance = chances[place * cases + case];
                if chance == 0.0 {
                    continue;
                }
                let add_next_card = |to: &mut [f64], amount: f64| {
                    for draw in round.hands.draws_from(place) {
                        to[draw.to * cases + case] += amount * hand.chance_of(draw.class);
                    }
                };
                match self.moves[place * cases + case] {
                    Move::Hit => add_next_card(&mut chances, chance),
                    Move::Double => {
                        let stakes = match round.doubled {
                            Some(_) => &mut ends.doubled_stakes,
                            None => &mut ends.standing_stakes,
                        };
                        add_next_card(stakes, 2.0 * chance);
                        ends.other_returns[case] -= chance * round.banker.weight(&hand, case);
                    }
                    Move::Surrender => {
                        let weight = round.banker.weight(&hand, case);
                        ends.other_returns[case] += chance * weight * round.stake.surrendered();
                    }
                    Move::Split => ends.splits.push(Split { place, case, chance }),
                    Move::Stand | Move::Stake(_) | Move::Pass => {
                        ends.standing_stakes[place * cases + case] += chance;
                    }
                }
            }
        }
        ends
    }
}

/// What the rules allow with the hand at `place`, when the seat has this many `hands`.
fn legal_moves(round: &Round, place: usize, hands: usize) -> Vec<Move> {
    let counted = round.hands.listed[place].counted;
    let mut legal = vec![Move::Hit, Move::Stand];
    if round.rules.may_double(counted) {
        legal.push(Move::Double);
    }
    if round.may_split(place, hands) {
        legal.push(Move::Split);
    }
    if round.rules.may_surrender(counted) {
        legal.push(Move::Surrender);
    }
    legal
}

/// Where a [`Plan`] leads.
pub(super) struct Ends {
    /// By hand and then by case: the coins that the seat stands on that hand with, on average.
    pub standing_stakes: Vec<f64>,
    /// The same for doubled hands, if the round [keeps those apart](Round::doubled).
    pub doubled_stakes: Vec<f64>,
    /// By case: what comes back from surrenders, less the coins that doubling adds.
    other_returns: Vec<f64>,
    /// The pairs that are split, in order of place. What they return is not counted here.
    pub splits: Vec<Split>,
}

/// A pair that a plan splits in one case, and the chance of holding it.
pub(super) struct Split {
    pub place: usize,
    pub case: usize,
    pub chance: f64,
}

impl Ends {
    /// The weighted return in each case, given those from standing and from standing after a double.
    pub fn returns(&self, standing: &[f64], doubled: &[f64]) -> Vec<f64> {
        let mut returns = self.other_returns.clone();
        let cases = returns.len();
        for (stakes, worth) in [(&self.standing_stakes, standing), (&self.doubled_stakes, doubled)]
        {
            for (stakes, worth) in stakes.chunks(cases).zip(worth.chunks(cases)) {
                for case in 0..cases {
                    returns[case] += stakes[case] * worth[case];
                }
            }
        }
        returns
    }
}
