use crate::counting::games::custom::CustomGame;
use crate::counting::games::fixed::CountingGame;
use crate::counting::games::group::Group;
use crate::counting::games::sum::{Sum, SumMove};
use crate::counting::rules::play_error::PlayError;
use crate::hosting::record::recordable;
use crate::vocabulary::player::Player;

recordable!(
    [const TARGET: u64, const MAX_STEP: u64] CountingGame<TARGET, MAX_STEP>, u64, PlayError,
    unplayed: |game| game.count() == 0,
    reverse: |game, _, _, step| game.position.undo(step),
);

recordable!(
    [] CustomGame, u64, PlayError,
    unplayed: |game| game.count() == 0,
    reverse: |game, _, _, step| game.position.undo(step),
);

recordable!(
    [] Group, u64, PlayError,
    unplayed: |group| group.count() == 0,
    reverse: |group, _, _, step| group.undo(step),
);

// Any heaps with the first player to move are the start of some sum.
recordable!(
    [] Sum, SumMove, PlayError,
    unplayed: |sum| sum.mover == Player::First,
    reverse: |sum, _, _, last| sum.undo(last),
);
