//! Exact odds, advice and best responses under one set of rules.

use alloc::sync::Arc;
use alloc::vec;
use core::fmt;

use super::{
    Advice, Fraction, Payoffs, PerMove, Strategy, StrategyTable, Survey, Tree, dot,
    exact_win_chance, for_role,
};
use crate::twenty_one::{Role, Rules, View};
use crate::{AnalysisError, Player};

/// Equal values that were summed in different orders differ by less than this share.
const ROUNDING: f64 = 1e-12;

/// Exact odds under one set of rules, with no sampling.
///
/// Making one takes some milliseconds and 10 MB by the standard rules, so keep it: it is cheap
/// to clone and can be shared between threads.
///
/// A strategy may depend on anything in the view except suits, seats, and the difference between
/// ranks that count alike. Each hand is asked about again with those drawn by seeded dice, as
/// often as 10,000 games would deal it, and a strategy that tells them apart is refused.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Rules, StandAt};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// let classic = StandAt::default();
/// let chance = analysis.exact_banker_win_chance(&classic, &classic)?;
/// assert_eq!(chance.to_string(), "20093768324069/37690873242750");
/// # Ok::<(), tally_games::Error>(())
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
    pub fn new(rules: &Rules) -> Result<Self, AnalysisError> {
        Tree::new(rules).map(Self::from_tree)
    }

    /// Counts the coefficients of a tree.
    pub(crate) fn from_tree(tree: Tree) -> Self {
        let payoffs = Payoffs::new(&tree);
        Self { tree: tree.into(), payoffs: payoffs.into() }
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
            tree.posed_at(node).map(move |(_, it)| tree.view(node, it.hand, Player::First))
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
    ) -> Result<f64, AnalysisError> {
        let weights = self.weights(banker, Role::Banker)?;
        let values = self.values_against(challenger, Role::Banker)?;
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
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn score(
        &self,
        strategy: &(impl Strategy + ?Sized),
        opponent: &(impl Strategy + ?Sized),
    ) -> Result<f64, AnalysisError> {
        let as_banker = self.banker_win_chance(strategy, opponent)?;
        let opponent_as_banker = self.banker_win_chance(opponent, strategy)?;
        Ok((as_banker + 1.0 - opponent_as_banker) / 2.0)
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
    ) -> Result<Fraction, AnalysisError> {
        let banker = Survey::of(banker, Role::Banker, &self.tree)?;
        let challenger = Survey::of(challenger, Role::Challenger, &self.tree)?;
        if banker.random || challenger.random {
            return Err(AnalysisError::Random);
        }
        exact_win_chance(&self.tree, [&banker.weights, &challenger.weights])
            .ok_or(AnalysisError::FractionTooLarge)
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
    ) -> Result<StrategyTable, AnalysisError> {
        let mut chances = vec![0.0; self.tree.decision_count()];
        for role in Role::ALL {
            let other = self.weights(opponent, role.other())?;
            self.respond(role, &[&other], &mut chances);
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
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn exploitability(
        &self,
        strategy: &(impl Strategy + ?Sized),
    ) -> Result<f64, AnalysisError> {
        let mut gap = 0.0;
        for role in Role::ALL {
            let mut values = self.values_against(strategy, role)?;
            gap += for_role(role, values.back_up_best(&self.tree, role));
        }
        Ok((gap / 2.0).clamp(0.0, 0.5))
    }

    /// The odds for the player to move, against `opponent`. With no opponent in mind, ask an
    /// [`Adviser`](crate::twenty_one::Adviser).
    ///
    /// They use the view alone, and allow for what the opponent's hits and stands reveal about
    /// the hidden cards, and so about the deck.
    ///
    /// # Errors
    ///
    /// A view by other rules or of a player who is not to move, or an opponent that cannot be
    /// analysed or would never have played to here.
    ///
    /// ```
    /// use tally_games::twenty_one::{Analysis, Expert, Rules};
    /// use tally_games::{Action, Deck, Player, TwentyOne};
    ///
    /// let view = TwentyOne::new(Deck::from_seed(0), Player::First)?.view(Player::First);
    /// let advice = Analysis::new(&Rules::default())?.advice(&view, &Expert::new())?;
    /// // Holding a three, only the jokers bust, and the other card cannot be one.
    /// assert!((advice.bust_chance() - 2.0 / 52.0).abs() < 1e-12);
    /// assert_eq!(advice.optimal_move(), Action::Hit);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn advice(
        &self,
        view: &View,
        opponent: &(impl Strategy + ?Sized),
    ) -> Result<Advice, AnalysisError> {
        let (node, place) = self.tree.find(view)?;
        let other = self.weights(opponent, view.role().other())?;
        let mut values = self.values(view.role(), &other);
        values.back_up_best(&self.tree, view.role());
        Advice::new(&self.tree, node, place, &other, &values)
    }

    /// The weights of `strategy` when it plays `role`.
    pub(crate) fn weights(
        &self,
        strategy: &(impl Strategy + ?Sized),
        role: Role,
    ) -> Result<PerMove, AnalysisError> {
        Ok(Survey::of(strategy, role, &self.tree)?.weights)
    }

    /// The values of `role`'s moves against the `other` role's weights, not yet backed up.
    fn values(&self, role: Role, other: &PerMove) -> PerMove {
        let mut values = PerMove::zeros(&self.tree);
        self.payoffs.add_values(&self.tree, role, other, &mut values);
        values
    }

    /// The values of `role`'s moves when `opponent` plays the other role, not yet backed up.
    fn values_against(
        &self,
        opponent: &(impl Strategy + ?Sized),
        role: Role,
    ) -> Result<PerMove, AnalysisError> {
        let other = self.weights(opponent, role.other())?;
        Ok(self.values(role, &other))
    }

    /// Writes the best response of `role` to the first of the `others`' weights into its share of
    /// `chances`. Each of the rest, and then random play, settles what is still tied.
    pub(crate) fn respond(&self, role: Role, others: &[&PerMove], chances: &mut [f64]) {
        let tree = &*self.tree;
        let random = PerMove::random_weights(tree, role.other());
        chances[tree.decisions_of(role)].fill(0.0);
        // The last resort goes first, and each opponent overrules it wherever there is no tie.
        for other in others.iter().copied().chain([&random]).rev() {
            let mut values = self.values(role, other);
            values.back_up(tree, role, |decision, values| {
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
