//! What a person could usefully type now, as texts for buttons.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Member, Phase, RoomGame, RoomState, computer, lobby};
use crate::Moves;
use crate::counting::Sum;
use crate::errors::allowed_moves::Heap;
use crate::host::words::{Button, Phrase};
use crate::host::{AnyGame, AnyMove, Board};

/// As many as a message holds on Discord.
const MAX_BUTTONS: usize = 25;
/// The stakes that are offered, as multiples of the least.
const MULTIPLES: [u64; 8] = [1, 2, 5, 10, 20, 50, 100, 1000];

/// The games that a person can afford to open.
pub(super) fn with_no_game(state: &RoomState, person: &Member) -> Vec<String> {
    let mut texts = Vec::new();
    for named in AnyGame::names() {
        let Ok(rules) = named.start(0.into(), 2) else { continue };
        if lobby::check_may_join(&RoomGame::new(rules), state, person).is_ok() {
            texts.push(state.say(Phrase::Typed(Button::New(state.words().title(&named)))));
        }
    }
    texts
}

pub(super) fn in_a_game(game: &RoomGame, state: &RoomState, person: &Member) -> Vec<String> {
    let may_join = |member: &Member| lobby::check_may_join(game, state, member).is_ok();
    let Some(place) = person.id().and_then(|id| game.place_of(id)) else {
        return Vec::from_iter(may_join(person).then(|| state.say(Phrase::Typed(Button::Join))));
    };
    let mut buttons = Vec::new();
    if game.phase == Phase::Lobby {
        buttons.push(Button::Start);
        buttons.extend(may_join(&computer::new_member(game, state)).then_some(Button::Computer));
    }
    let choices = game.choices(place, &state.wallets);
    if let Some(stakes) = choices.stakes() {
        let offered = MULTIPLES.iter().filter_map(|times| stakes.start().checked_mul(*times));
        let below_all = offered.filter(|stake| stake < stakes.end());
        buttons.extend(below_all.map(|stake| Button::Move(AnyMove::Stake(stake))));
        buttons.push(Button::AllIn);
    }
    buttons.extend(choices.others().map(Button::Move));
    // In mid-play leaving is resigning, which a slip of the finger should not do.
    if game.phase != Phase::Play {
        buttons.push(Button::Leave);
    }
    match (game.current.public_view().board(), choices.heaps()) {
        (_, Some(sum)) => takes(sum),
        (Board::Count(board), None) if game.phase == Phase::Play => {
            numbers(choices.steps(), board.count(), board.rules().base().target())
        }
        _ => buttons.into_iter().map(|button| state.say(Phrase::Typed(button))).collect(),
    }
}

/// The numbers that the smallest steps would say, and the largest, which may end the game.
fn numbers(mut steps: Moves, count: u64, target: u64) -> Vec<String> {
    let largest = steps.next_back();
    let mut texts = Vec::new();
    for step in steps.take(MAX_BUTTONS - 1).chain(largest) {
        let (first, last) = (count + 1, count.saturating_add(step).min(target));
        texts.push(match last - first {
            0..3 => Vec::from_iter((first..=last).map(|number| number.to_string())).join(" "),
            _ => format!("{first}-{last}"),
        });
    }
    // Steps that overshoot all say the same numbers.
    texts.dedup();
    texts
}

/// The moves on heaps, smallest steps first, so that one large heap does not crowd out the others.
fn takes(sum: &Sum) -> Vec<String> {
    let mut moves = Vec::new();
    for step in sum.steps().iter().take(MAX_BUTTONS) {
        let heaps = (0..sum.heaps().len()).filter(|&heap| sum.heaps()[heap] >= step);
        moves.extend(heaps.take(MAX_BUTTONS - moves.len()).map(|heap| (heap, step)));
    }
    moves.sort_unstable();
    let text = |(heap, step)| format!("{} {step}", Heap::new(heap, sum.heaps().len()));
    moves.into_iter().map(text).collect()
}
