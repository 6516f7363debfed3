//! The public course of a game, found by walking the game's own [`Stage`].
//!
//! A *node* is a stage at which someone acts. A *decision* is a node and a holding of its mover.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Holding, Holdings};
use crate::twenty_one::{Action, Hand, Role, Rules, Stage, View};
use crate::{AnalysisError, Player};

/// 200 MB of them.
const MAX_COEFFICIENTS: usize = 25_000_000;
/// Every pair of holdings can stand against each other, and that takes a coefficient.
const MAX_HOLDINGS: usize = MAX_COEFFICIENTS.isqrt();

/// Every node, decision and ending of one set of rules.
pub(crate) struct Tree {
    pub rules: Rules,
    pub holdings: Holdings,
    /// Each comes after those that lead to it.
    pub nodes: Vec<Node>,
    pub endings: Vec<Ending>,
    /// By role: the numbers of its decisions.
    decisions: [Range<usize>; 2],
    /// By decision: whether any game poses it. In a small pack, some holdings leave too few low
    /// cards for the other hand.
    pub arises: Vec<bool>,
}

impl Tree {
    pub fn new(rules: &Rules) -> Result<Self, AnalysisError> {
        let too_large = AnalysisError::TooLarge { limit: MAX_COEFFICIENTS };
        let Some(holdings) = Holdings::new(rules, MAX_HOLDINGS) else {
            return Err(too_large);
        };
        let mut tree = Self {
            rules: *rules,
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
        tree.arises = tree.which_decisions_arise();
        Ok(tree)
    }

    /// Adds the node at `stage` and all that follows it. `after` holds each role's latest move.
    fn grow(&mut self, stage: Stage, after: [Option<Move>; 2]) {
        let Some(mover) = stage.turn else { return };
        let size = usize::from(stage.cards[mover.index()]);
        let Some(holdings) = self.holdings.by_size.get(size) else { return };
        let node = self.nodes.len();
        let decisions = 0..holdings.len();
        self.nodes.push(Node { stage, mover, after, children: Vec::new(), decisions });
        if let Some(parent) = self.nodes[node].parent() {
            self.nodes[parent].children.push(node);
        }

        let actions: &[Action] = if size == 0 { &[Action::Hit] } else { &Action::ALL };
        for &action in actions {
            let mut after = after;
            after[mover.index()] = Some(Move { node, action });
            let next = stage.after(mover, action, false, &self.rules);
            // A hand that reaches the target ends the game only once the round is complete.
            let completes_round = stage.after(mover, action, true, &self.rules).turn.is_none();
            if completes_round {
                if let [Some(banker), Some(challenger)] = after {
                    self.endings.push(Ending { after: [banker, challenger], stage: next });
                }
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

    /// A decision arises if the pack has the cards for some holding of the other player as well.
    fn which_decisions_arise(&self) -> Vec<bool> {
        let mut arises = Vec::with_capacity(self.decision_count());
        for role in Role::ALL {
            for node in self.nodes_of(role) {
                let others = &self.holdings.by_size[node.stage.low_cards_facing(role)];
                for own in self.holdings_at(node) {
                    arises.push(others.iter().any(|other| own.fits_beside(other)));
                }
            }
        }
        arises
    }

    /// How many coefficients the endings have: one for each pair of holdings.
    pub fn coefficients(&self) -> usize {
        let mut count = 0;
        for Ending { after: [banker, challenger], .. } in &self.endings {
            count +=
                self.node_of(*banker).decisions.len() * self.node_of(*challenger).decisions.len();
        }
        count
    }

    pub fn decision_count(&self) -> usize {
        self.decisions[Role::Challenger.index()].end
    }

    pub fn decisions_of(&self, role: Role) -> Range<usize> {
        self.decisions[role.index()].clone()
    }

    /// The nodes at which there is something to choose.
    pub fn choices(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| !node.is_deal())
    }

    pub fn nodes_of(&self, role: Role) -> impl DoubleEndedIterator<Item = &Node> {
        self.nodes.iter().filter(move |node| node.mover == role)
    }

    /// The node at which a move is made.
    pub fn node_of(&self, made: Move) -> &Node {
        &self.nodes[made.node]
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

    /// The node of a view, and its holding's place there.
    pub fn find(&self, view: &View) -> Result<(&Node, usize), AnalysisError> {
        if *view.rules() != self.rules {
            return Err(AnalysisError::OtherRules);
        }
        let Some(node) = self.nodes_of(view.role()).find(|node| node.stage == view.stage) else {
            return Err(AnalysisError::NotToMove);
        };
        let Some(place) = self.holdings.find(view.hand().cards()) else {
            return Err(AnalysisError::NotToMove);
        };
        Ok((node, place))
    }

    /// What the mover at a node sees with this hand, from this seat.
    pub fn view(&self, node: &Node, hand: Hand, player: Player) -> View {
        View::to_move(&self.rules, node.stage, hand, player)
    }
}

/// A stage at which someone acts.
pub(crate) struct Node {
    pub stage: Stage,
    pub mover: Role,
    /// Each role's latest move, by role. The mover's own, if any, was a hit.
    pub after: [Option<Move>; 2],
    /// Where the mover may choose next after hitting here.
    pub children: Vec<usize>,
    /// One for each holding of the mover's size, in the order of their places.
    pub decisions: Range<usize>,
}

impl Node {
    /// How many cards the mover holds.
    pub fn size(&self) -> usize {
        self.stage.cards[self.mover.index()].into()
    }

    /// Whether this is the deal of round 1, which is played as a hit that nobody chooses.
    pub fn is_deal(&self) -> bool {
        self.size() == 0
    }

    /// The mover's previous node.
    pub fn parent(&self) -> Option<usize> {
        self.after[self.mover.index()].map(|last| last.node)
    }

    /// The other role's latest move.
    pub fn others_move(&self) -> Option<Move> {
        self.after[self.mover.other().index()]
    }

    /// The decision for the holding at `place`.
    pub fn decision(&self, place: usize) -> usize {
        self.decisions.start + place
    }

    /// The place of the holding of one of its decisions.
    pub fn place(&self, decision: usize) -> usize {
        decision - self.decisions.start
    }
}

/// An action at a node, with whatever holding.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub node: usize,
    pub action: Action,
}

/// The end of a round, where the game ends if a hand has reached the target.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    /// Each role's latest move, by role.
    pub after: [Move; 2],
    /// The stage if no hand has. If nobody can draw there, the game ends regardless.
    pub stage: Stage,
}

impl Ending {
    /// Which side has the rows of the ending's table: one that has just hit, if there is one.
    pub fn row_role(&self) -> Role {
        match self.after[Role::Banker.index()].action {
            Action::Hit => Role::Banker,
            Action::Stand => Role::Challenger,
        }
    }

    /// The last move of the side that has the rows.
    pub fn rows(&self) -> Move {
        self.after[self.row_role().index()]
    }

    /// The last move of the side that has the columns.
    pub fn columns(&self) -> Move {
        self.after[self.row_role().other().index()]
    }
}
