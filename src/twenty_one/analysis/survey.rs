//! Turns a user's [`Strategy`] into weights, by asking it about every decision that it can reach.

use crate::twenty_one::analysis::error::StrategyError;
use crate::twenty_one::analysis::holdings::set_of;
use crate::twenty_one::analysis::per_move::PerMove;
use crate::twenty_one::analysis::strategy::{Strategy, is_chance};
use crate::twenty_one::analysis::tree::{Node, Tree};
use crate::twenty_one::games::hand::Hand;
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::role::Role;
use crate::vocabulary::player::Player;

/// A few seconds' worth.
const MAX_ORDERS: u64 = 20_000_000;
/// Each order of points is asked about with this many choices of suits, and from both seats.
const SAMPLES: usize = 4;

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
    let mut failure = None;
    let weights = tree.weights(role, |node, decision| {
        if !tree.arises[decision] {
            return 0.0;
        }
        let hand = tree.holdings_at(node)[decision - node.decisions.start].hand.clone();
        ask(tree.view(node, hand, Player::First)).unwrap_or_else(|error| {
            failure.get_or_insert(error);
            0.0
        })
    });
    failure.map_or(Ok(weights), Err)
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
        hands: &[Hand; SAMPLES],
        reach: f64,
    ) -> Result<(), StrategyError> {
        let tree = self.tree;
        let node = &tree.nodes[index];
        if !tree.arises[node.decisions.start + place] {
            return Ok(());
        }
        let chance = if node.size() == 0 { 1.0 } else { self.agreed_chance(node, hands)? };
        self.weights.hit[node.decisions.start + place] += reach * chance;
        self.weights.stand[node.decisions.start + place] += reach * (1.0 - chance);
        if chance == 0.0 {
            return Ok(());
        }
        for &(class, next) in &tree.holdings_at(node)[place].next {
            let class = &tree.holdings.classes[class];
            let mut hands = hands.clone();
            for (sample, hand) in hands.iter_mut().enumerate() {
                // Between them the samples show every suit, in flushes and mixed, and up to four
                // ranks of a class: five cards on is the next suit of the next rank.
                let start = 5 * sample + sample % 2 * node.size();
                let held = set_of(hand.cards());
                class.free_card(held, start).into_iter().for_each(|c| hand.push(c, &tree.rules));
            }
            for &child in &node.children {
                self.visit(child, next, &hands, reach * chance)?;
            }
        }
        Ok(())
    }

    fn agreed_chance(&mut self, node: &Node, hands: &[Hand]) -> Result<f64, StrategyError> {
        let view =
            |sample: usize| self.tree.view(node, hands[sample].clone(), Player::ALL[sample % 2]);
        let chance = (self.ask)(view(0))?;
        for sample in 1..SAMPLES {
            if (self.ask)(view(sample))? != chance {
                return Err(StrategyError::Inconsistent { view: view(sample).into() });
            }
        }
        Ok(chance)
    }
}
