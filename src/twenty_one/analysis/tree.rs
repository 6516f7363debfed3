//! The public course of a game, found by walking the game's own [`Stage`].
//!
//! A *node* is a stage at which someone acts. A *decision* is a node and a holding of its mover.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Holding, Holdings, SizeError};
use crate::twenty_one::games::{Hand, View};
use crate::twenty_one::rules::{Action, Role, Rules, Stage};
use crate::vocabulary::Player;

/// 200 MB of them.
const MAX_COEFFICIENTS: usize = 25_000_000;

pub(crate) struct Node {
    pub stage: Stage,
    pub mover: Role,
    /// Each role's latest move, by role. The mover's own, if any, was a hit.
    pub after: [Option<Move>; 2],
    /// Where the mover may choose next after hitting here.
    pub children: Vec<usize>,
    /// One for each holding of the mover's size.
    pub decisions: Range<usize>,
}

impl Node {
    /// How many cards the mover holds. With none, the "move" is the deal of round 1.
    pub fn size(&self) -> usize {
        self.stage.cards[self.mover.index()].into()
    }

    /// The mover's previous node.
    pub fn parent(&self) -> Option<usize> {
        self.after[self.mover.index()].map(|last| last.node)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub node: usize,
    pub action: Action,
}

/// The end of a round, where the game ends if a hand has reached the target.
pub(crate) struct Ending {
    /// Each role's latest move, by role.
    pub after: [Move; 2],
    /// The stage if no hand has. If nobody can draw there, the game ends regardless.
    pub stage: Stage,
}

pub(crate) struct Tree {
    pub rules: Rules,
    pub holdings: Holdings,
    /// Each comes after those that lead to it.
    pub nodes: Vec<Node>,
    pub endings: Vec<Ending>,
    /// By role: the numbers of its decisions.
    decisions: [Range<usize>; 2],
    /// By decision. In a small pack, some holdings leave too few low cards for the other hand.
    pub arises: Vec<bool>,
}

impl Tree {
    pub fn new(rules: &Rules) -> Result<Self, SizeError> {
        let too_large = SizeError { limit: MAX_COEFFICIENTS };
        // Every pair of holdings can stand against each other, so that bounds them.
        let holdings = Holdings::new(rules, MAX_COEFFICIENTS.isqrt()).ok_or(too_large.clone())?;
        let mut tree = Self {
            rules: rules.clone(),
            holdings,
            nodes: Vec::new(),
            endings: Vec::new(),
            decisions: [0..0, 0..0],
            arises: Vec::new(),
        };
        tree.grow(Stage::START, [None; 2]);
        tree.number_decisions();
        if tree.coefficients() > MAX_COEFFICIENTS {
            return Err(too_large);
        }
        let nodes = Role::ALL.into_iter().flat_map(|role| tree.nodes_of(role));
        tree.arises = nodes.flat_map(|node| tree.fits_beside_other(node)).collect();
        Ok(tree)
    }

    fn fits_beside_other(&self, node: &Node) -> impl Iterator<Item = bool> {
        let others = &self.holdings.by_size[node.stage.low_cards_facing(node.mover)];
        self.holdings_at(node).iter().map(|own| others.iter().any(|it| own.first & it.last == 0))
    }

    fn grow(&mut self, stage: Stage, after: [Option<Move>; 2]) {
        let Some(mover) = stage.turn else { return };
        let size = usize::from(stage.cards[mover.index()]);
        let Some(holdings) = self.holdings.by_size.get(size) else { return };
        let (node, decisions) = (self.nodes.len(), 0..holdings.len());
        self.nodes.push(Node { stage, mover, after, children: Vec::new(), decisions });
        if let Some(parent) = self.nodes[node].parent() {
            self.nodes[parent].children.push(node);
        }

        for action in Action::ALL.into_iter().filter(|&action| size > 0 || action == Action::Hit) {
            let mut after = after;
            after[mover.index()] = Some(Move { node, action });
            let [next, if_reached] =
                [false, true].map(|r| stage.after(mover, action, r, &self.rules));
            if let ([Some(banker), Some(challenger)], None) = (after, if_reached.turn) {
                self.endings.push(Ending { after: [banker, challenger], stage: next });
            }
            self.grow(next, after);
        }
    }

    /// Numbers each role's decisions together, so that one slice holds all of a role's weights.
    fn number_decisions(&mut self) {
        let mut next = 0;
        for role in Role::ALL {
            let first = next;
            for node in self.nodes.iter_mut().filter(|node| node.mover == role) {
                node.decisions = next..next + node.decisions.len();
                next = node.decisions.end;
            }
            self.decisions[role.index()] = first..next;
        }
    }

    pub fn coefficients(&self) -> usize {
        let sizes =
            |ending: &Ending| ending.after.map(|last| self.nodes[last.node].decisions.len());
        self.endings.iter().map(sizes).map(|[a, b]| a * b).sum()
    }

    pub fn decision_count(&self) -> usize {
        self.decisions[Role::Challenger.index()].end
    }

    pub fn decisions_of(&self, role: Role) -> Range<usize> {
        self.decisions[role.index()].clone()
    }

    /// The nodes at which there is something to choose.
    pub fn choices(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.size() > 0)
    }

    pub fn nodes_of(&self, role: Role) -> impl DoubleEndedIterator<Item = &Node> {
        self.nodes.iter().filter(move |node| node.mover == role)
    }

    pub fn holdings_at(&self, node: &Node) -> &[Holding] {
        &self.holdings.by_size[node.size()]
    }

    /// A node's decisions, each with its holding.
    pub fn decisions_at(&self, node: &Node) -> impl Iterator<Item = (usize, &Holding)> {
        node.decisions.clone().zip(self.holdings_at(node))
    }

    /// Those of a node's decisions that some game poses.
    pub fn posed_at(&self, node: &Node) -> impl Iterator<Item = (usize, &Holding)> {
        self.decisions_at(node).filter(|&(decision, _)| self.arises[decision])
    }

    /// The node of a view by these rules, and its holding's place there, if its player is to move.
    pub fn find(&self, view: &View) -> Option<(&Node, usize)> {
        let node = self.nodes_of(view.role()).find(|node| node.stage == view.stage)?;
        Some((node, self.holdings.find(view.hand().cards())?))
    }

    /// What the mover at a node sees with this hand, from this seat.
    pub fn view(&self, node: &Node, hand: Hand, player: Player) -> View {
        View::to_move(&self.rules, node.stage, hand, player)
    }
}
