use alloc::sync::Arc;
use alloc::vec;
use core::fmt;

use super::{
    ExactError, Fraction, Payoffs, PerMove, ROUNDING, SizeError, Strategy, StrategyError,
    StrategyTable, Survey, Tree, dot, exact_win_chance, for_role,
};
use crate::twenty_one::games::View;
use crate::twenty_one::rules::{Role, Rules};
use crate::vocabulary::Player;

/// Exact odds under one set of rules, with no sampling.
///
/// Making one takes some milliseconds and 10 MB by the standard rules, so keep it: it is cheap
/// to clone and can be shared between threads.
///
/// A strategy may depend on anything in the view except suits, seats, and the difference between
/// ranks that count alike. Each hand is tried with a few choices of those, and a strategy that
/// is caught telling them apart is refused.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Rules, StandAt};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// let classic = StandAt::default();
/// let chance = analysis.exact_banker_win_chance(&classic, &classic)?;
/// assert_eq!(chance.to_string(), "20093768324069/37690873242750");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Analysis {
    pub(crate) tree: Arc<Tree>,
    pub(crate) payoffs: Arc<Payoffs>,
}

impl Analysis {
    /// Counts how every pair of hands can end.
    ///
    /// # Errors
    ///
    /// Rules that need more than 25 million coefficients are refused before any is counted. The
    /// standard rules need 1.2 million, and a target of 31 needs 8.7 million.
    pub fn new(rules: &Rules) -> Result<Self, SizeError> {
        Tree::new(rules).map(Self::from_tree)
    }

    pub(crate) fn from_tree(tree: Tree) -> Self {
        Self { payoffs: Payoffs::new(&tree).into(), tree: tree.into() }
    }

    /// The rules that are analysed.
    pub fn rules(&self) -> &Rules {
        &self.tree.rules
    }

    /// Every decision that the rules can pose to either role, in no promised order. Each comes as
    /// one of the views that share its [`DecisionKey`](crate::twenty_one::DecisionKey).
    pub fn decisions(&self) -> impl Iterator<Item = View> {
        let tree = &*self.tree;
        tree.choices().flat_map(move |node| {
            tree.posed_at(node).map(move |(_, it)| tree.view(node, it.hand.clone(), Player::First))
        })
    }

    /// The chance that the banker wins, exact but for the rounding of floats.
    ///
    /// # Errors
    ///
    /// A strategy that cannot be analysed.
    pub fn banker_win_chance(
        &self,
        banker: &(impl Strategy + ?Sized),
        challenger: &(impl Strategy + ?Sized),
    ) -> Result<f64, StrategyError> {
        let weights = self.weights(banker, Role::Banker)?;
        let values = self.values(Role::Banker, &self.weights(challenger, Role::Challenger)?);
        Ok((dot(&weights.hit, &values.hit) + dot(&weights.stand, &values.stand)).min(1.0))
    }

    /// The share of games that `strategy` wins when the two take turns to bank. A tournament's
    /// [`Tally::score`](crate::Tally::score) estimates the same figure.
    ///
    /// # Errors
    ///
    /// A strategy that cannot be analysed.
    ///
    /// ```
    /// # use tally_games::twenty_one::{Analysis, Expert, Rules, StandAt};
    /// let analysis = Analysis::new(&Rules::default())?;
    /// assert!(analysis.score(&Expert::new(), &StandAt::default())? > 0.507);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score(
        &self,
        strategy: &(impl Strategy + ?Sized),
        opponent: &(impl Strategy + ?Sized),
    ) -> Result<f64, StrategyError> {
        let as_banker = self.banker_win_chance(strategy, opponent)?;
        Ok((as_banker + 1.0 - self.banker_win_chance(opponent, strategy)?) / 2.0)
    }

    /// The chance that the banker wins, as a fraction.
    ///
    /// # Errors
    ///
    /// A strategy that is random or cannot be analysed, or games too long for 128 bits.
    pub fn exact_banker_win_chance(
        &self,
        banker: &(impl Strategy + ?Sized),
        challenger: &(impl Strategy + ?Sized),
    ) -> Result<Fraction, ExactError> {
        let banker = Survey::of(banker, Role::Banker, &self.tree)?;
        let challenger = Survey::of(challenger, Role::Challenger, &self.tree)?;
        if banker.random || challenger.random {
            return Err(ExactError::Random);
        }
        exact_win_chance(&self.tree, [&banker.weights, &challenger.weights])
            .ok_or(ExactError::TooLarge)
    }

    /// The strategy that wins most against `opponent`, in each role. Where that leaves a choice,
    /// as in positions that the opponent never brings about, it plays what is best against a
    /// [`Random`](crate::twenty_one::Random) one, and failing that it stands.
    ///
    /// # Errors
    ///
    /// A strategy that cannot be analysed.
    pub fn best_response(
        &self,
        opponent: &(impl Strategy + ?Sized),
    ) -> Result<StrategyTable, StrategyError> {
        let mut chances = vec![0.0; self.tree.decision_count()];
        for role in Role::ALL {
            self.respond(role, &[&self.weights(opponent, role.other())?], &mut chances);
        }
        Ok(StrategyTable::new(self.tree.clone(), chances))
    }

    /// How much more than half of all games the best response wins against `strategy`, when the
    /// two take turns to bank. It is 0 for best play, and at most 0.5.
    ///
    /// # Errors
    ///
    /// A strategy that cannot be analysed.
    ///
    /// ```
    /// # use tally_games::twenty_one::{Analysis, Rules, StandAt};
    /// let analysis = Analysis::new(&Rules::default())?;
    /// assert!(analysis.exploitability(&StandAt::default())? > 0.005);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn exploitability(
        &self,
        strategy: &(impl Strategy + ?Sized),
    ) -> Result<f64, StrategyError> {
        let mut gap = 0.0;
        for role in Role::ALL {
            let mut values = self.values(role, &self.weights(strategy, role.other())?);
            gap += for_role(role, self.tree.back_up_best(role, &mut values));
        }
        Ok((gap / 2.0).clamp(0.0, 0.5))
    }

    pub(crate) fn weights(
        &self,
        strategy: &(impl Strategy + ?Sized),
        role: Role,
    ) -> Result<PerMove, StrategyError> {
        Ok(Survey::of(strategy, role, &self.tree)?.weights)
    }

    pub(crate) fn values(&self, role: Role, other: &PerMove) -> PerMove {
        let mut values = PerMove::zeros(&self.tree);
        self.payoffs.add_values(&self.tree, role, other, &mut values);
        values
    }

    /// Writes the best response of `role` to the first of the `others`' weights into its share of
    /// `chances`. Each of the rest, and then random play, settles what is still tied.
    pub(crate) fn respond(&self, role: Role, others: &[&PerMove], chances: &mut [f64]) {
        let random = self.tree.weights(role.other(), |_, _| 0.5);
        chances[self.tree.decisions_of(role)].fill(0.0);
        for other in others.iter().copied().chain([&random]).rev() {
            self.tree.back_up(role, &mut self.values(role, other), |decision, values| {
                let gain = values.gain(decision, role);
                if gain.abs() > ROUNDING * values.stand[decision] {
                    chances[decision] = f64::from(gain > 0.0);
                }
                chances[decision]
            });
        }
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").field("rules", self.rules()).finish_non_exhaustive()
    }
}
