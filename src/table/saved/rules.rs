//! The saved form of a table's rules.

use serde::de::SeqAccess;
use serde::{Deserialize, Serialize};

use crate::record::FORMAT_VERSION;
use crate::record::saved::{
    AnyVersion, LoadError, MaybeAbsent, StringU64, Version, next_field, through_form, through_name,
    through_text, versioned,
};
use crate::table::{Payout, Rules, Ties};
use crate::twenty_one;

through_text!(Payout, "a payout in a string, such as \"3:2\"");
through_name!(Ties, "Ties": Banker, Seat, Push);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "TableRules")]
pub(super) struct RulesForm {
    base: twenty_one::Rules,
    #[serde(default)]
    pub version: MaybeAbsent<u8>,
    opening: u8,
    banker_stands_at: u16,
    hits_soft: bool,
    ties: Ties,
    doubling: bool,
    natural_pays: Payout,
    target_pays: Payout,
    full_hand_pays: Payout,
    halves: bool,
    #[serde(default)]
    casino: MaybeAbsent<CasinoForm>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "CasinoRules", expecting = "the casino rules of a table")]
struct CasinoForm {
    packs: u8,
    max_hands: u8,
    double_after_split: bool,
    surrender: bool,
    min_stake: StringU64,
    /// It is `null` where there is no limit.
    max_stake: Option<StringU64>,
}

through_form!(Rules, AnyVersion<RulesForm>, "rules", save: save, load: load);

fn save(rules: &Rules) -> RulesForm {
    RulesForm {
        base: rules.base,
        version: MaybeAbsent::new(FORMAT_VERSION as u8),
        opening: rules.opening,
        banker_stands_at: rules.banker_stands_at,
        hits_soft: rules.hits_soft,
        ties: rules.ties,
        doubling: rules.doubling,
        natural_pays: rules.natural_pays,
        target_pays: rules.target_pays,
        full_hand_pays: rules.full_hand_pays,
        halves: rules.halves,
        casino: MaybeAbsent::new(CasinoForm {
            packs: rules.packs,
            max_hands: rules.max_hands,
            double_after_split: rules.double_after_split,
            surrender: rules.surrender,
            min_stake: StringU64(rules.min_stake),
            max_stake: (rules.max_stake < u64::MAX).then_some(StringU64(rules.max_stake)),
        }),
    }
}

pub(super) fn load(AnyVersion(form): AnyVersion<RulesForm>) -> Result<Rules, LoadError> {
    let casino = match form.version.0 {
        Some(version) => {
            Version::try_from(u64::from(version))?;
            form.casino.required("casino")?
        }
        None => form.casino.0.unwrap_or(NO_CASINO_RULES),
    };
    let rules = Rules::builder(form.base)
        .opening(form.opening.into())
        .banker_stands_at(form.banker_stands_at.into())
        .hits_soft(form.hits_soft)
        .ties(form.ties)
        .doubling(form.doubling)
        .natural_pays(form.natural_pays)
        .target_pays(form.target_pays)
        .full_hand_pays(form.full_hand_pays)
        .counts_in_halves(form.halves)
        .packs(casino.packs.into())
        .max_hands(casino.max_hands.into())
        .double_after_split(casino.double_after_split)
        .surrender(casino.surrender)
        .stakes(casino.min_stake.0..=casino.max_stake.map_or(u64::MAX, u64::from));
    Ok(rules.build()?)
}

/// The version that added the casino rules, split hands and reseating.
pub(super) const CASINO: u8 = 4;

/// The rules had no `version` or `casino`, and meant this.
const NO_CASINO_RULES: CasinoForm = CasinoForm {
    packs: 1,
    max_hands: 1,
    double_after_split: false,
    surrender: false,
    min_stake: StringU64(1),
    max_stake: None,
};

versioned!(
    RulesForm, "TableRules", "the rules of an open table",
    leading: [base, version, opening] from up_to_the_opening,
    always: [
        banker_stands_at, hits_soft, ties, doubling, natural_pays, target_pays, full_hand_pays, halves,
    ],
    if_new: [casino],
);

/// The opening, which is 1 or 2, stood where the version does now.
fn up_to_the_opening<'de, A: SeqAccess<'de>>(
    fields: &mut A,
) -> Result<(bool, twenty_one::Rules, MaybeAbsent<u8>, u8), A::Error> {
    let base = next_field(fields)?;
    match next_field(fields)? {
        version @ CASINO.. => Ok((true, base, MaybeAbsent::new(version), next_field(fields)?)),
        opening => Ok((false, base, MaybeAbsent(None), opening)),
    }
}
