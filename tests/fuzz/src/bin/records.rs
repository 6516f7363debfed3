#![no_main]

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tally_games::counting::{self, CustomGame, Group, Solver, Sum, VariantGame, VariantView};
use tally_games::host::{Computer, Room, SeatView};
use tally_games::record::Recordable;
use tally_games::table::{self, Table};
use tally_games::twenty_one::{Match, StrategyTable};
use tally_games::{AnyGame, Budget, Dice, Grab30, Level, Record, Redeal, Tally, TwentyOne, View};

/// Whatever loads saves as something that loads the same.
fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    let value = serde_json::from_slice(bytes).ok()?;
    assert_eq!(serde_json::from_slice::<T>(&serde_json::to_vec(&value).unwrap()).unwrap(), value);
    Some(value)
}

fn undo_all<G: Recordable + PartialEq + Debug>(record: Option<Record<G>>) {
    let Some(mut record) = record else { return };
    while record.undo().is_some() {}
    // A resignation before the first move has no move to be undone with.
    let mut expected = Record::new(record.start().clone()).unwrap();
    for seat in record.resigned() {
        expected.resign(seat).unwrap();
    }
    assert_eq!(record.game(), expected.game());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    undo_all::<Grab30>(load(bytes));
    undo_all::<CustomGame>(load(bytes));
    undo_all::<Group>(load(bytes));
    undo_all::<Sum>(load(bytes));
    undo_all::<VariantGame>(load(bytes));
    undo_all::<TwentyOne>(load(bytes));
    undo_all::<Match>(load(bytes));
    undo_all::<Table>(load(bytes));
    if let Some(view) = load::<table::View>(bytes) {
        let advice = table::Advice::for_view(&view, &Budget::new().work_budget(200_000));
        if let (Ok(advice), Some(seat)) = (advice, view.turn()) {
            assert!(view.is_in_play());
            assert!(view.legal_moves(seat).all(|it| advice.gain(it).is_some_and(f64::is_finite)));
        }
    }
    if let Some(mut game) = load::<AnyGame>(bytes) {
        // Random play reaches the splits and surrenders that a saved file seldom has.
        let mut computer = Computer::new(Level::Beginner);
        let mut dice = Dice::new(bytes.len() as u64);
        for _ in 0..20 {
            let Ok(report) = game.play_computer(&mut computer, &mut dice) else { break };
            assert!(!report.to_string().is_empty());
        }
        let view = game.view(0).unwrap();
        assert_eq!(load::<SeatView>(&serde_json::to_vec(&view).unwrap()), Some(view));
        while game.rewind().is_some() {}
        assert_eq!(game.moves().len(), 0);
        if game.reseat(bytes.iter().take(3).map(|&byte| byte.into())).is_ok() {
            assert_eq!(load::<AnyGame>(&serde_json::to_vec(&game).unwrap()).as_ref(), Some(&game));
        }
    }
    if let Some(view) = load::<SeatView>(bytes) {
        let mut computer = Computer::new(Level::Beginner);
        let choice = computer.choose(&view, &mut Dice::new(0));
        assert_eq!(choice.is_ok(), view.choices().iter().next().is_some(), "{view}");
        assert!(!view.to_string().is_empty());
    }
    if let Ok(mut room) = serde_json::from_slice::<Room>(bytes) {
        room.set_computer(Computer::new(Level::Beginner));
        for text in ["look", "join", "start", "bet 5", "hit", "1", "leave"] {
            room.hear("1", "Ada", text);
            room.time_out();
            serde_json::from_slice::<Room>(&serde_json::to_vec(&room).unwrap()).unwrap();
        }
    }
    load::<counting::View>(bytes);
    if let Some(view) = load::<VariantView>(bytes) {
        let solver = Solver::new().work_budget(200_000);
        let best = solver.solve_variant(view.game()).ok().and_then(|it| it.optimal_move());
        assert!(best.is_none_or(|step| view.game().clone().play(step).is_ok()));
        drop(solver.variant_grundy_value(view.game()));
    }
    load::<StrategyTable>(bytes);
    if let Some(view) = load::<View>(bytes) {
        assert_eq!(TwentyOne::redeal(&view, 1).unwrap().view(view.player()), view);
    }
    if let Some(tally) = load::<Tally>(bytes) {
        assert!(!tally.confidence_interval().is_empty());
    }
});
