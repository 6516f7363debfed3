use super::{Action, Match, MatchError, MatchMove, PlayError, TwentyOne};
use crate::record::recordable;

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
    reverse: |table, _, before, last| table.take_back(before, last),
);
