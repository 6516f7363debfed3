//! The saved form of a table's rules.

use serde::de::{Error, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize};

use crate::record::saved::{
    AnyVersion, Growing, Refusal, Version, Wide, bare, next, present, through_form, through_name,
    through_text,
};
use crate::table::{Payout, Rules, Ties};
use crate::twenty_one;

through_text!(Payout, "a payout in a string, such as \"3:2\"");
through_name!(Ties, "Ties": Banker, Seat, Push);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "TableRules")]
struct RulesForm {
    base: twenty_one::Rules,
    /// Version 3 has no such field, and stores `opening`, which is 1 or 2, in this position. So in a
    /// format without field names, a release of version 3 reads a 4 as an opening, and refuses it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "bare", deserialize_with = "known_version")]
    version: Option<u8>,
    opening: u8,
    banker_stands_at: u16,
    hits_soft: bool,
    ties: Ties,
    doubling: bool,
    natural_pays: Payout,
    target_pays: Payout,
    full_hand_pays: Payout,
    halves: bool,
    /// Version 4 has this field. A later version adds its own after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "bare", deserialize_with = "present")]
    casino: Option<CasinoForm>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "CasinoRules", expecting = "the casino rules of a table")]
struct CasinoForm {
    packs: u8,
    max_hands: u8,
    double_after_split: bool,
    surrender: bool,
    min_stake: Wide,
    /// It is `null` where there is no limit.
    max_stake: Option<Wide>,
}

/// The casino rules that version 3 implies, since it has no field for them.
const NO_CASINO_RULES: CasinoForm = CasinoForm {
    packs: 1,
    max_hands: 1,
    double_after_split: false,
    surrender: false,
    min_stake: Wide(1),
    max_stake: None,
};

/// The version that added the casino rules. It is the first that the rules themselves store.
const CASINO_VERSION: u8 = 4;

/// Refuses newer rules for their version, before any of their new fields is met.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    let number = u8::deserialize(deserializer)?;
    Version::numbered(number.into()).map_err(Error::custom)?;
    Ok(Some(number))
}

impl Growing for RulesForm {
    const NAME: &str = "TableRules";
    const EXPECTING: &str = "the rules of an open table";
    const FIELDS: &[&str] = &[
        "base",
        "version",
        "opening",
        "banker_stands_at",
        "hits_soft",
        "ties",
        "doubling",
        "natural_pays",
        "target_pays",
        "full_hand_pays",
        "halves",
        "casino",
    ];

    fn in_order<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<Self, A::Error> {
        let base = next(fields, "base")?;
        let version_or_opening: u8 = next(fields, "opening")?;
        let (version, opening) = if version_or_opening >= CASINO_VERSION {
            Version::numbered(version_or_opening.into()).map_err(Error::custom)?;
            (Some(version_or_opening), next(fields, "opening")?)
        } else {
            (None, version_or_opening)
        };
        Ok(Self {
            base,
            version,
            opening,
            banker_stands_at: next(fields, "banker_stands_at")?,
            hits_soft: next(fields, "hits_soft")?,
            ties: next(fields, "ties")?,
            doubling: next(fields, "doubling")?,
            natural_pays: next(fields, "natural_pays")?,
            target_pays: next(fields, "target_pays")?,
            full_hand_pays: next(fields, "full_hand_pays")?,
            halves: next(fields, "halves")?,
            casino: if version.is_some() { Some(next(fields, "casino")?) } else { None },
        })
    }
}

/// The earliest version of the format that can express these rules.
pub(super) fn version_of(rules: &Rules) -> Version {
    if save_rules(rules).0.casino.is_some() { Version::FOURTH } else { Version::THIRD }
}

through_form!(Rules, AnyVersion<RulesForm>, "rules", save: save_rules, load: load_rules);

/// Every field is named, so that a new rule does not compile until it is saved.
fn save_rules(rules: &Rules) -> AnyVersion<RulesForm> {
    let Rules {
        ref base,
        opening,
        banker_stands_at,
        hits_soft,
        ties,
        doubling,
        natural_pays,
        target_pays,
        full_hand_pays,
        halves,
        packs,
        max_hands,
        double_after_split,
        surrender,
        min_stake,
        max_stake,
    } = *rules;
    let casino = CasinoForm {
        packs,
        max_hands,
        double_after_split,
        surrender,
        min_stake: Wide(min_stake),
        max_stake: (max_stake < u64::MAX).then_some(Wide(max_stake)),
    };
    let has_casino_rules = casino != NO_CASINO_RULES;
    AnyVersion(RulesForm {
        base: *base,
        version: has_casino_rules.then_some(CASINO_VERSION),
        opening,
        banker_stands_at,
        hits_soft,
        ties,
        doubling,
        natural_pays,
        target_pays,
        full_hand_pays,
        halves,
        casino: has_casino_rules.then_some(casino),
    })
}

fn load_rules(AnyVersion(form): AnyVersion<RulesForm>) -> Result<Rules, Refusal> {
    let casino = match (form.version, form.casino) {
        (None, None) => NO_CASINO_RULES,
        (Some(CASINO_VERSION), Some(casino)) => casino,
        _ => {
            return Err(
                "`casino` must come with `version` 4, and earlier rules have neither".into()
            );
        }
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
