//! Turns a user's [`Strategy`] into weights, by asking it about every decision that it can reach.

use alloc::vec::Vec;

use super::{Class, Node, PerMove, Strategy, StrategyError, Tree, is_chance, set_of};
use crate::twenty_one::games::{Hand, View, stays_low};
use crate::twenty_one::rules::Role;
use crate::vocabulary::Player;

/// A few seconds' worth.
const MAX_ORDERS: u64 = 20_000_000;
/// Each order of points is asked about with this many choices of suits, and from both seats.
const SAMPLES: usize = 4;
/// Wide enough for a strategy that works in `f32`.
const ORDER_ROUNDING: f64 = 1e-6;

type Samples = [Hand; SAMPLES];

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
        let mut random = false;
        let mut ask = |view: View| match strategy.hit_chance(&view) {
            chance if is_chance(&chance) => {
                random |= chance != 0.0 && chance != 1.0;
                Ok(chance)
            }
            chance => Err(StrategyError::NotAChance { view: view.into(), chance }),
        };
        let weights = if strategy.ignores_order() {
            by_holding(tree, role, &mut ask)
        } else {
            by_order(tree, role, &mut ask)
        }?;
        Ok(Self { weights, random })
    }
}

type Ask<'a> = &'a mut dyn FnMut(View) -> Result<f64, StrategyError>;

fn by_holding(tree: &Tree, role: Role, ask: Ask) -> Result<PerMove, StrategyError> {
    let samples = tree.holdings.by_size.iter().map(|level| {
        level.iter().map(|holding| samples_in_two_orders(tree, &holding.hand)).collect()
    });
    let samples: Vec<Vec<Samples>> = samples.collect();
    let mut failure = None;
    let weights = tree.weights(role, |node, decision| {
        if !tree.arises[decision] {
            return 0.0;
        }
        let hands = &samples[node.size()][decision - node.decisions.start];
        agreed_chance(tree, node, hands, ask).unwrap_or_else(|error| {
            failure.get_or_insert(error);
            0.0
        })
    });
    failure.map_or(Ok(weights), Err)
}

/// Hands like `hand`. The last is in reverse order, if play can reach that.
fn samples_in_two_orders(tree: &Tree, hand: &Hand) -> Samples {
    let classes = hand
        .cards()
        .iter()
        .flat_map(|card| tree.holdings.classes.iter().find(|class| class.set & card.bit() != 0));
    let mut hands = classes.fold([Hand::EMPTY; SAMPLES], |hands, class| draw(tree, hands, class));
    let reversed: Vec<_> = hands[SAMPLES - 1].cards().iter().rev().copied().collect();
    if stays_low(&tree.rules, &reversed) {
        hands[SAMPLES - 1] = Hand::of(reversed, &tree.rules);
    }
    hands
}

/// Adds a card of `class` to each sample.
///
/// Between them the samples show every suit, in flushes and mixed, and up to four ranks of a
/// class: five cards on is the next suit of the next rank.
fn draw(tree: &Tree, mut hands: Samples, class: &Class) -> Samples {
    for (sample, hand) in hands.iter_mut().enumerate() {
        let start = 5 * sample + sample % 2 * hand.cards().len();
        let held = set_of(hand.cards());
        class.free_card(held, start).into_iter().for_each(|card| hand.push(card, &tree.rules));
    }
    hands
}

/// The chance that the strategy gives for every sample, from alternate seats.
fn agreed_chance(
    tree: &Tree,
    node: &Node,
    hands: &Samples,
    ask: Ask,
) -> Result<f64, StrategyError> {
    let view = |sample: usize| tree.view(node, hands[sample].clone(), Player::ALL[sample % 2]);
    let chance = ask(view(0))?;
    for sample in 1..SAMPLES {
        // A sum over the cards may round differently in another order.
        let allowed = if sample == SAMPLES - 1 { ORDER_ROUNDING } else { 0.0 };
        if (ask(view(sample))? - chance).abs() > allowed {
            return Err(StrategyError::Inconsistent { view: view(sample).into() });
        }
    }
    Ok(chance)
}

fn by_order(tree: &Tree, role: Role, ask: Ask) -> Result<PerMove, StrategyError> {
    if tree.weights(role, |_, _| 1.0).hit.iter().sum::<f64>() > MAX_ORDERS as f64 {
        return Err(StrategyError::TooManyOrders { limit: MAX_ORDERS });
    }
    let mut walk = Walk { tree, ask, weights: PerMove::zeros(tree) };
    // Each role's deal in round 1 is the node with the role's index.
    walk.visit(role.index(), 0, &[Hand::EMPTY; SAMPLES], 1.0)?;
    Ok(walk.weights)
}

struct Walk<'a> {
    tree: &'a Tree,
    ask: Ask<'a>,
    weights: PerMove,
}

impl Walk<'_> {
    fn visit(
        &mut self,
        index: usize,
        place: usize,
        hands: &Samples,
        reach: f64,
    ) -> Result<(), StrategyError> {
        let tree = self.tree;
        let node = &tree.nodes[index];
        if !tree.arises[node.decisions.start + place] {
            return Ok(());
        }
        let chance =
            if node.size() == 0 { 1.0 } else { agreed_chance(tree, node, hands, self.ask)? };
        self.weights.hit[node.decisions.start + place] += reach * chance;
        self.weights.stand[node.decisions.start + place] += reach * (1.0 - chance);
        if chance == 0.0 {
            return Ok(());
        }
        for &(class, next) in &tree.holdings_at(node)[place].next {
            let hands = draw(tree, hands.clone(), &tree.holdings.classes[class]);
            for &child in &node.children {
                self.visit(child, next, &hands, reach * chance)?;
            }
        }
        Ok(())
    }
}
