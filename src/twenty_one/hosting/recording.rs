use crate::hosting::record::recordable;
use crate::twenty_one::games::game::{PlayError, TwentyOne};
use crate::twenty_one::games::matches::{Match, MatchError, MatchMove};
use crate::twenty_one::rules::action::Action;

recordable!(
    [] TwentyOne, Action, PlayError,
    unplayed: |game| game.stage.cards == [1; 2] && game.stage.stood == [false; 2],
    reverse: |game, start, before, _| {
        game.clone_from(start);
        game.replay(before.iter().copied());
    },
);

recordable!(
    [] Match, MatchMove, MatchError,
    unplayed: |table| table.latest_game().is_none(),
    reverse: |table, _, before, last| table.undo(before, last),
);
