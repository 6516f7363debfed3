//! Turns a user's [`Strategy`] into weights, by asking it about every decision that it can reach.
//!
//! The analysis knows a hand only by its points, but a strategy sees real cards and a seat. So each
//! question is put again with *samples*, in which seeded dice draw all that must not matter: a seven
//! and a two may be shown as 7♣ 2♣ to the first seat, and as 7♦ 2♥ to the second. A strategy whose
//! answers disagree is refused. The more often a hand is dealt, the more samples it gets.
//!
//! A strategy may depend on the order of its cards. It is then asked about every order, and the
//! weights of a holding's orders are added up. One that promises to ignore the order is asked about
//! each holding, and its samples are shuffled.

use super::{Node, PerMove, Strategy, Tree, is_chance, product};
use crate::twenty_one::{Hand, Role, View, stays_low};
use crate::{AnalysisError, Dice, PACK, Player, shuffle};

/// A few seconds' worth.
const MAX_ORDERS: u64 = 20_000_000;
/// A hand gets a sample for each time that it would be held in this many games, and at least one.
/// So a dependence that shows in one game in 1,000 is met about ten times.
const SAMPLED_GAMES: f64 = 10_000.0;
/// A sum over the cards may round differently in another order. This is wide enough for `f32`.
const ORDER_ROUNDING: f64 = 1e-6;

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
    ) -> Result<Self, AnalysisError> {
        let hit_chance = |view: &View| strategy.hit_chance(view);
        let ignores_order = strategy.ignores_order();
        let mut surveyor = Surveyor {
            tree,
            hit_chance: &hit_chance,
            ignores_order,
            dice: Dice::new(0),
            random: false,
        };
        let weights = if ignores_order {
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
    ignores_order: bool,
    dice: Dice,
    /// Whether any answer so far was other than 0 and 1.
    random: bool,
}

/// One order of a holding's cards.
struct Order {
    /// The place of the holding.
    place: usize,
    hand: Hand,
    /// The chance that its classes are dealt in this order.
    dealt: f64,
    /// The chance that the strategy hit at each decision on the way here.
    reach: f64,
}

impl Surveyor<'_> {
    fn ask_each_holding(&mut self, role: Role) -> Result<PerMove, AnalysisError> {
        let tree = self.tree;
        // A player who always hits gives each holding the number of its orders as a weight.
        let orders = PerMove::weights(tree, role, |_, _| 1.0).hit;
        let mut failure = None;
        let weights = PerMove::weights(tree, role, |node, decision| {
            if failure.is_some() || !tree.arises[decision] {
                return 0.0;
            }
            let holding = &tree.holdings_at(node)[node.place(decision)];
            let deals = product(tree.holdings.deals(node.size()));
            let held = orders[decision] * product(tree.holdings.ways(holding, 0)) / deals;
            match self.agreed_chance(node, &holding.hand, held) {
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

    fn ask_each_order(&mut self, role: Role) -> Result<PerMove, AnalysisError> {
        let tree = self.tree;
        // A player who always hits gives each order a weight of 1.
        let orders: f64 = PerMove::weights(tree, role, |_, _| 1.0).hit.iter().sum();
        if orders > MAX_ORDERS as f64 {
            return Err(AnalysisError::TooManyOrders { limit: MAX_ORDERS });
        }
        // The tree begins with the deal to the banker, and then the deal to the challenger.
        let deal = &tree.nodes[role.index()];
        let no_cards = Order { place: 0, hand: Hand::EMPTY, dealt: 1.0, reach: 1.0 };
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
    ) -> Result<(), AnalysisError> {
        let tree = self.tree;
        let decision = node.decision(order.place);
        if !tree.arises[decision] {
            return Ok(());
        }
        let chance = if node.is_deal() {
            1.0
        } else {
            self.agreed_chance(node, &order.hand, order.dealt * order.reach)?
        };
        weights.hit[decision] += order.reach * chance;
        weights.stand[decision] += order.reach * (1.0 - chance);
        if chance == 0.0 {
            return Ok(());
        }
        let holding = &tree.holdings_at(node)[order.place];
        let undealt = tree.holdings.pack & !holding.first;
        for draw in &holding.next {
            let class = &tree.holdings.classes[draw.class];
            let Some(card) = class.free_card(holding.first, 0) else { continue };
            let chance_of_class =
                f64::from(class.count_in(undealt)) / f64::from(undealt.count_ones());
            let mut longer = Order {
                place: draw.place,
                hand: order.hand,
                dealt: order.dealt * chance_of_class,
                reach: order.reach * chance,
            };
            longer.hand.push(card, &tree.rules);
            for &child in &node.children {
                self.follow(&tree.nodes[child], &longer, weights)?;
            }
        }
        Ok(())
    }

    /// The chance that the strategy gives for `hand` and for every sample of it. `held` is the share
    /// of games in which such a hand may be held here.
    fn agreed_chance(&mut self, node: &Node, hand: &Hand, held: f64) -> Result<f64, AnalysisError> {
        let chance = self.ask(&self.tree.view(node, *hand, Player::First))?;
        let allowed = if self.ignores_order { ORDER_ROUNDING } else { 0.0 };
        for _ in 0..=(held * SAMPLED_GAMES) as u64 {
            let seat = Player::ALL[self.dice.below(2) as usize];
            let view = self.tree.view(node, self.sample_of(hand), seat);
            if (self.ask(&view)? - chance).abs() > allowed {
                return Err(AnalysisError::Inconsistent { hand: view.hand().cards().into() });
            }
        }
        Ok(chance)
    }

    /// A hand with the same points, in suits and ranks that the dice draw.
    fn sample_of(&mut self, hand: &Hand) -> Hand {
        let Self { tree, dice, .. } = self;
        let mut cards = PACK;
        let cards = &mut cards[..hand.cards().len()];
        cards.copy_from_slice(hand.cards());
        if self.ignores_order {
            shuffle(cards, cards.len(), |bound| dice.below(bound.into()) as u32);
            // With soft aces, another order may have ended the game on the way.
            if !stays_low(&tree.rules, cards) {
                cards.copy_from_slice(hand.cards());
            }
        }
        let mut taken = 0;
        for card in cards.iter_mut() {
            if let Some(class) = tree.holdings.classes.iter().find(|it| it.set & card.bit() != 0) {
                let start = dice.below(class.cards.len() as u64) as usize;
                *card = class.free_card(taken, start).unwrap_or(*card);
            }
            taken |= card.bit();
        }
        Hand::of(cards.iter().copied(), &tree.rules)
    }

    fn ask(&mut self, view: &View) -> Result<f64, AnalysisError> {
        let chance = (self.hit_chance)(view);
        if !is_chance(chance) {
            return Err(AnalysisError::NotAChance { hand: view.hand().cards().into(), chance });
        }
        self.random |= chance != 0.0 && chance != 1.0;
        Ok(chance)
    }
}
