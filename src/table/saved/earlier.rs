//! Reads open tables as version 3 saved them. Version 4 has the fields of version 5.

use serde::Deserialize;
use serde::de::{Error, SeqAccess};

use super::record::{Coins, GivenCards, TableStart};
use super::rules::{self, CasinoForm, RulesForm};
use super::view::ViewForm;
use crate::record::saved::{Added, AnyVersion, Version, Wide, growing, next};
use crate::table::Rules;
use crate::twenty_one;
use crate::vocabulary::Seed;

/// The version that added the casino rules, split hands and reseating.
const CASINO: u8 = 4;

/// The rules had no `version` or `casino`, and meant this.
pub(super) const NO_CASINO_RULES: CasinoForm = CasinoForm {
    packs: 1,
    max_hands: 1,
    double_after_split: false,
    surrender: false,
    min_stake: Wide(1),
    max_stake: None,
};

growing!(
    RulesForm, "TableRules", "the rules of an open table",
    head: [base, version, opening] from up_to_the_opening,
    body: [
        banker_stands_at, hits_soft, ties, doubling, natural_pays, target_pays, full_hand_pays, halves,
    ],
    added: [casino],
);

/// The opening, which is 1 or 2, stood where the version does now.
fn up_to_the_opening<'de, A: SeqAccess<'de>>(
    fields: &mut A,
) -> Result<(bool, twenty_one::Rules, Added<u8>, u8), A::Error> {
    let base = next(fields)?;
    match next(fields)? {
        version @ CASINO.. => Ok((true, base, Added::new(version), next(fields)?)),
        opening => Ok((false, base, Added(None), opening)),
    }
}

// A view had no `hands`, since each seat had just one.
growing!(
    ViewForm, "TableView", "a view of an open table",
    head: [rules] from rules_first,
    body: [rounds, in_play, turn, banker, seats],
    added: [hands],
);

/// Reads whether some rules have a version, and the rules.
fn rules_first<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<(bool, Rules), A::Error> {
    let form: AnyVersion<RulesForm> = next(fields)?;
    Ok((form.0.version.0.is_some(), rules::load(form).map_err(Error::custom)?))
}

/// A record began before the first round, and its start had no `from`.
pub(super) fn start_in_order<'de, A: SeqAccess<'de>>(
    Version(version): Version,
    fields: &mut A,
) -> Result<TableStart, A::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "TableStart", expecting = "the start of an open table")]
    struct ThirdVersion {
        rules: Rules,
        seed: Seed,
        coins: Coins,
        cards: Option<GivenCards>,
    }
    if version >= CASINO.into() {
        return next(fields);
    }
    let ThirdVersion { rules, seed, coins, cards } = next(fields)?;
    Ok(TableStart { rules, seed, coins, cards, from: Added(None) })
}
