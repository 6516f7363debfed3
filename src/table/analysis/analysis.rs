//! The whole game for a lone seat.

use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt;

use super::{ChartEntry, Ends, MoveValues, Plan, Removed, Round, Stake, Unseen, split};
use crate::table::{Move, Origin, Rules};
use crate::twenty_one::{Hand, Total};
use crate::{AnalysisError, Budget, BudgetError, Card};

/// What some rules are worth to a lone seat, exactly. For one decision, see [`Advice`](super::Advice).
///
/// A value is what the seat gains on average for a coin staked, so the house's edge is its negative.
/// The seat is taken to have the coins to double and to split, and winnings are not rounded down.
///
/// ```
/// use tally_games::Budget;
/// use tally_games::table::{Analysis, Rules};
///
/// let analysis = Analysis::new(&Rules::blackjack(), &Budget::new())?;
/// assert!((analysis.value() + 0.003_335).abs() < 1e-6);
/// assert!(analysis.value_standing_at(17) < -0.05);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Analysis {
    round: Round,
    /// The weighted returns from splitting, by the place of the pair and then by case.
    splits: BTreeMap<usize, Vec<f64>>,
}

impl Analysis {
    /// Solves the rules, within the budget. A unit of work is about one of the seat's hands against
    /// one of the banker's.
    ///
    /// # Errors
    ///
    /// The rules are too large for the budget, or the work was stopped. They can still be played.
    pub fn new(rules: &Rules, budget: &Budget) -> Result<Self, BudgetError> {
        let meter = &mut budget.meter();
        // The builder has made sure that the shoe cannot run out on a lone seat.
        let pile = Unseen::new(rules, rules.shoe());
        let round = Round::new(
            rules,
            Stake::Unrounded,
            pile,
            &Hand::EMPTY,
            Origin::Dealt,
            &Hand::EMPTY,
            meter,
        )?;
        let mut splits = BTreeMap::new();
        for place in 0..round.hands.listed.len() {
            if round.may_split(place, 1) {
                splits.insert(place, split::best_returns(&round, place, 1, meter)?);
            }
        }
        Ok(Self { round, splits })
    }

    /// The value of best play. Split hands are played as [`Advice::split`](super::Advice::split) says.
    pub fn value(&self) -> f64 {
        let in_play = self.over_openings(|place, case| self.returns(place, case).highest());
        self.value_with(in_play)
    }

    /// The value of playing by a `policy` of your own, such as a printed chart or a learner.
    ///
    /// The policy is given what the seat's hand and the banker's open card [count](Holding), and the
    /// legal moves, and returns one of those. It is asked about each hand that it can reach. The
    /// budget is spent only on the pairs that it splits.
    ///
    /// A split hand is asked about like any other, and differs only in its legal moves. A policy
    /// that splits it again is also asked what it does once no more splits are allowed.
    ///
    /// # Errors
    ///
    /// The policy returned a move that was not legal, or its splits lie past the budget.
    ///
    /// ```
    /// use tally_games::Budget;
    /// use tally_games::table::{Analysis, Move, Rules};
    ///
    /// let budget = Budget::new();
    /// let analysis = Analysis::new(&Rules::blackjack(), &budget)?;
    /// let doubles_on_11 = analysis.value_of(
    ///     |hand, _banker, legal| match hand.total() {
    ///         11 if legal.contains(&Move::Double) => Move::Double,
    ///         ..17 => Move::Hit,
    ///         _ => Move::Stand,
    ///     },
    ///     &budget,
    /// )?;
    /// assert!(doubles_on_11 > analysis.value_standing_at(17));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn value_of(
        &self,
        mut policy: impl FnMut(&Holding, Option<&Holding>, &[Move]) -> Move,
        budget: &Budget,
    ) -> Result<f64, AnalysisError> {
        let rules = &self.round.rules;
        let mut checked = |hand: &Hand, banker: Option<Card>, legal: &[Move]| {
            let open_card = banker.map(|card| Holding::new(rules, &Hand::of([card], &rules.base)));
            let choice = policy(&Holding::new(rules, hand), open_card.as_ref(), legal);
            if !legal.contains(&choice) {
                return Err(AnalysisError::IllegalChoice {
                    hand: hand.cards().into(),
                    banker,
                    choice: choice.to_string(),
                    legal: legal.iter().map(Move::to_string).collect(),
                });
            }
            Ok(choice)
        };
        let meter = &mut budget.meter();
        let ends = self.follow(&mut checked)?;
        let mut in_play = self.returns_without_splits(&ends);
        for of_one_pair in ends.splits.chunk_by(|one, next| one.place == next.place) {
            let cases = of_one_pair.iter().map(|split| split.case);
            let plan_for = |first: &Round| Plan::of_policy(first, cases, &mut checked);
            let returns = split::returns(&self.round, of_one_pair[0].place, 1, plan_for, meter)?;
            for split in of_one_pair {
                in_play += split.chance * returns[split.case];
            }
        }
        Ok(self.value_with(in_play))
    }

    /// The [value of](Self::value_of) hitting while under `total`, whether soft or hard, and
    /// otherwise standing.
    pub fn value_standing_at(&self, total: u32) -> f64 {
        let Ok(ends) = self.follow::<Infallible>(|hand, _, _| {
            Ok(if hand.total() < total { Move::Hit } else { Move::Stand })
        });
        self.value_with(self.returns_without_splits(&ends))
    }

    /// The best move for each total, number of cards and open card of the banker's that leave a
    /// choice, in that order. Hands of different cards can share an entry. Its move is then the one
    /// that gains most over all of them, each counted as often as hitting would deal it.
    ///
    /// Those entries never split. Where the rules allow splitting, they are followed by an entry for
    /// each [pair](ChartEntry::pair) and open card, which is the one to use while a split is legal.
    ///
    /// ```
    /// use std::collections::HashMap;
    /// use tally_games::Budget;
    /// use tally_games::table::{Analysis, Holding, Move, Rules};
    ///
    /// let rules = Rules::casino_blackjack();
    /// let analysis = Analysis::new(&rules, &Budget::new())?;
    /// let mut chart = HashMap::new();
    /// for it in analysis.chart() {
    ///     let banker = it.banker().map(|card| rules.base().points(card));
    ///     chart.insert((it.pair().is_some(), it.total(), it.is_soft(), it.cards(), banker), it);
    /// }
    /// let by_the_chart = |hand: &Holding, banker: Option<&Holding>, legal: &[Move]| {
    ///     let is_a_pair = legal.contains(&Move::Split);
    ///     let banker = banker.map(|open| open.points()[0]);
    ///     let entry = &chart[&(is_a_pair, hand.total(), hand.is_soft(), hand.points().len(), banker)];
    ///     entry.moves().find(|choice| legal.contains(choice)).unwrap()
    /// };
    /// let lost = analysis.value() - analysis.value_of(by_the_chart, &Budget::new())?;
    /// assert!(lost > 0.0 && lost < 0.0001);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn chart(&self) -> impl Iterator<Item = ChartEntry> {
        let round = &self.round;
        let chances = round.hands.chances();
        let mut sums = BTreeMap::<_, MoveValues>::new();
        for (place, hand) in round.hands.listed.iter().enumerate() {
            if hand.counted.cards < round.rules.opening || !hand.can_draw {
                continue;
            }
            for case in 0..round.cases {
                let banker = round.open_card(case);
                if banker.is_some() && hand.rest.of(case) == 0 {
                    continue;
                }
                let of_the_total = sums.entry((None, hand.counted, banker)).or_default();
                of_the_total.add(&round.returns(place, case), chances[place]);
                if self.splits.contains_key(&place) {
                    let pair = round.hand(place).cards().first().copied();
                    sums.insert((pair, hand.counted, banker), self.returns(place, case));
                }
            }
        }
        sums.into_iter().map(|((pair, hand, banker), sum)| ChartEntry {
            pair,
            hand,
            banker,
            ranking: sum.ranking(),
        })
    }

    /// The weighted return of each move, a split among them.
    fn returns(&self, place: usize, case: usize) -> MoveValues {
        let split = self.splits.get(&place).map(|by_case| by_case[case]);
        MoveValues { split, ..self.round.returns(place, case) }
    }

    /// Where a policy leads from the deal.
    fn follow<E>(
        &self,
        policy: impl FnMut(&Hand, Option<Card>, &[Move]) -> Result<Move, E>,
    ) -> Result<Ends, E> {
        let round = &self.round;
        let plan = Plan::of_policy(round, 0..round.cases, policy)?;
        // The seat begins with no cards, which is the hand at place 0.
        let mut chances = vec![0.0; round.standing.len()];
        chances[..round.cases].fill(1.0);
        Ok(plan.follow(round, chances, Removed::NONE))
    }

    fn returns_without_splits(&self, ends: &Ends) -> f64 {
        ends.returns(&self.round.standing, &[]).iter().sum()
    }

    /// The value, given what comes back from the rounds in which the banker has no natural.
    fn value_with(&self, in_play: f64) -> f64 {
        let Round { banker, hands, rules, .. } = &self.round;
        let at_once = self
            .over_openings(|place, case| banker.against_natural(&hands.listed[place], case, rules));
        in_play + at_once - 1.0
    }

    /// The sum of `returns` over the cases, averaged over the hands that the seat may be dealt.
    fn over_openings(&self, returns: impl Fn(usize, usize) -> f64) -> f64 {
        let round = &self.round;
        let chances = round.hands.chances();
        let mut sum = 0.0;
        for (place, hand) in round.hands.listed.iter().enumerate() {
            if hand.counted.cards == round.rules.opening {
                for case in 0..round.cases {
                    sum += chances[place] * returns(place, case);
                }
            }
        }
        sum
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").field("rules", &self.round.rules).finish_non_exhaustive()
    }
}

/// A hand as a [policy](super::Analysis::value_of) sees it: what its cards count, without their
/// ranks, suits or order. The analysis tells hands apart by nothing else.
///
/// ```
/// use tally_games::Hand;
/// use tally_games::table::{Holding, Rules};
///
/// let rules = Rules::blackjack();
/// let holding = Holding::new(&rules, &Hand::new(rules.base(), ["KS".parse()?, "AH".parse()?])?);
/// assert_eq!((holding.points(), holding.total(), holding.is_soft()), (&[1, 10][..], 21, true));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    points: Vec<u32>,
    total: Total,
}

impl Holding {
    /// What a policy sees of a real hand, so that the same policy can play at a table.
    pub fn new(rules: &Rules, hand: &Hand) -> Self {
        let mut points: Vec<u32> =
            hand.cards().iter().map(|&card| rules.base.points(card)).collect();
        points.sort_unstable();
        Self { points, total: hand.total }
    }

    /// What each card counts, ascending, with a soft ace counting low.
    pub fn points(&self) -> &[u32] {
        &self.points
    }

    /// What the hand counts.
    pub fn total(&self) -> u32 {
        self.total.value.into()
    }

    /// Whether a soft ace is counting ten more in that total.
    pub fn is_soft(&self) -> bool {
        self.total.soft
    }
}
