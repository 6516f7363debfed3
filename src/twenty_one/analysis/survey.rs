//! Turns a user's [`Strategy`] into weights, by asking it about every decision that it can reach.
//!
//! The analysis knows a hand only by its points, but a strategy sees real cards and a seat. So each
//! question is put several times, with *samples* that differ in all that must not matter: a seven
//! and a two may be shown as 7♣ 2♣ to the first seat, and as 7♦ 2♥ to the second. A strategy whose
//! answers disagree is refused.
//!
//! A strategy may depend on the order of its cards. It is then asked about every order, and the
//! weights of a holding's orders are added up. One that promises to ignore the order is asked about
//! the samples of each holding alone.

use alloc::vec::Vec;

use super::{Class, Node, PerMove, Strategy, StrategyError, Tree, is_chance, set_of};
use crate::twenty_one::games::{Hand, View, stays_low};
use crate::twenty_one::rules::Role;
use crate::vocabulary::Player;

/// A few seconds' worth.
const MAX_ORDERS: u64 = 20_000_000;
/// How many times each question is put.
const SAMPLES: usize = 4;
/// The sample that is shown in reverse order to a strategy that ignores the order.
const REVERSED: usize = SAMPLES - 1;
/// A sum over the cards may round differently in another order. This is wide enough for `f32`.
const ORDER_ROUNDING: f64 = 1e-6;

/// Hands with the same points, in other suits and ranks.
type Samples = [Hand; SAMPLES];

/// How a strategy plays one role.
pub(crate) struct Survey {
    pub weights: PerMove,
    /// Whether any chance was other than 0 and 1.
    pub random: bool,
}

impl Survey {
    pub fn of(
        strategy: &(impl Strategy + ?Sized),
        role: Role,
        tree: &Tree,
    ) -> Result<Self, StrategyError> {
        let hit_chance = |view: &View| strategy.hit_chance(view);
        let mut surveyor = Surveyor { tree, hit_chance: &hit_chance, random: false };
        let weights = if strategy.ignores_order() {
            surveyor.ask_each_holding(role)?
        } else {
            surveyor.ask_each_order(role)?
        };
        Ok(Self { weights, random: surveyor.random })
    }
}

/// Puts the questions, and checks the answers.
struct Surveyor<'a> {
    tree: &'a Tree,
    hit_chance: &'a dyn Fn(&View) -> f64,
    /// Whether any answer so far was other than 0 and 1.
    random: bool,
}

/// One order of a holding's cards.
struct Order {
    /// The place of the holding.
    place: usize,
    samples: Samples,
    /// The chance that the strategy hit at each decision on the way here.
    reach: f64,
}

impl Surveyor<'_> {
    fn ask_each_holding(&mut self, role: Role) -> Result<PerMove, StrategyError> {
        let tree = self.tree;
        let mut samples_by_size: Vec<Vec<Samples>> = Vec::new();
        for level in &tree.holdings.by_size {
            let samples = level.iter().map(|holding| samples_in_two_orders(tree, &holding.hand));
            samples_by_size.push(samples.collect());
        }

        let mut failure = None;
        let weights = PerMove::weights(tree, role, |node, decision| {
            if failure.is_some() || !tree.arises[decision] {
                return 0.0;
            }
            match self.agreed_chance(node, &samples_by_size[node.size()][node.place(decision)]) {
                Ok(chance) => chance,
                Err(error) => {
                    failure = Some(error);
                    0.0
                }
            }
        });
        match failure {
            Some(error) => Err(error),
            None => Ok(weights),
        }
    }

    fn ask_each_order(&mut self, role: Role) -> Result<PerMove, StrategyError> {
        let tree = self.tree;
        // A player who always hits gives each order a weight of 1.
        let orders: f64 = PerMove::weights(tree, role, |_, _| 1.0).hit.iter().sum();
        if orders > MAX_ORDERS as f64 {
            return Err(StrategyError::TooManyOrders { limit: MAX_ORDERS });
        }
        // The tree begins with the deal to the banker, and then the deal to the challenger.
        let deal = &tree.nodes[role.index()];
        let no_cards = Order { place: 0, samples: [Hand::EMPTY; SAMPLES], reach: 1.0 };
        let mut weights = PerMove::zeros(tree);
        self.follow(deal, &no_cards, &mut weights)?;
        Ok(weights)
    }

    /// Adds the weights of one order at `node`, and of every longer order that begins with it.
    fn follow(
        &mut self,
        node: &Node,
        order: &Order,
        weights: &mut PerMove,
    ) -> Result<(), StrategyError> {
        let tree = self.tree;
        let decision = node.decision(order.place);
        if !tree.arises[decision] {
            return Ok(());
        }
        let chance = if node.is_deal() { 1.0 } else { self.agreed_chance(node, &order.samples)? };
        weights.hit[decision] += order.reach * chance;
        weights.stand[decision] += order.reach * (1.0 - chance);
        if chance == 0.0 {
            return Ok(());
        }
        for draw in &tree.holdings_at(node)[order.place].next {
            let mut longer = Order {
                place: draw.place,
                samples: order.samples.clone(),
                reach: order.reach * chance,
            };
            add_card(tree, &mut longer.samples, &tree.holdings.classes[draw.class]);
            for &child in &node.children {
                self.follow(&tree.nodes[child], &longer, weights)?;
            }
        }
        Ok(())
    }

    /// The chance that the strategy gives for every sample, from alternate seats.
    fn agreed_chance(&mut self, node: &Node, samples: &Samples) -> Result<f64, StrategyError> {
        let tree = self.tree;
        let view_of =
            |sample: usize| tree.view(node, samples[sample].clone(), Player::ALL[sample % 2]);
        let chance = self.ask(&view_of(0))?;
        for sample in 1..SAMPLES {
            let view = view_of(sample);
            let allowed = if sample == REVERSED { ORDER_ROUNDING } else { 0.0 };
            if (self.ask(&view)? - chance).abs() > allowed {
                return Err(StrategyError::Inconsistent { view: view.into() });
            }
        }
        Ok(chance)
    }

    #[inline]
    fn ask(&mut self, view: &View) -> Result<f64, StrategyError> {
        let chance = (self.hit_chance)(view);
        if !is_chance(chance) {
            return Err(StrategyError::NotAChance { view: view.clone().into(), chance });
        }
        self.random |= chance != 0.0 && chance != 1.0;
        Ok(chance)
    }
}

/// Hands like `hand`. One is in reverse order, if play can reach that.
fn samples_in_two_orders(tree: &Tree, hand: &Hand) -> Samples {
    let mut samples = [Hand::EMPTY; SAMPLES];
    for card in hand.cards() {
        if let Some(class) = tree.holdings.classes.iter().find(|it| it.set & card.bit() != 0) {
            add_card(tree, &mut samples, class);
        }
    }
    let reversed: Vec<_> = samples[REVERSED].cards().iter().rev().copied().collect();
    if stays_low(&tree.rules, &reversed) {
        samples[REVERSED] = Hand::of(reversed, &tree.rules);
    }
    samples
}

/// Adds a card of `class` to each sample, so that between them the samples show every suit, in
/// flushes and mixed, and up to four ranks of a class.
fn add_card(tree: &Tree, samples: &mut Samples, class: &Class) {
    // A class lists its cards rank by rank, so five cards on is the next suit of the next rank.
    const NEXT_RANK_AND_SUIT: usize = 5;
    for (sample, hand) in samples.iter_mut().enumerate() {
        // The even samples keep to one suit, and the odd ones move on a suit with each card.
        let suits_on = if sample % 2 == 0 { 0 } else { hand.cards().len() };
        let start = NEXT_RANK_AND_SUIT * sample + suits_on;
        if let Some(card) = class.free_card(set_of(hand.cards()), start) {
            hand.push(card, &tree.rules);
        }
    }
}
