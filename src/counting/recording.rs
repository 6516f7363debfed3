use super::{CountingGame, CustomGame, Group, PlayError, Sum, SumMove};
use crate::Player;
use crate::record::recordable;

recordable!(
    [const TARGET: u64, const MAX_STEP: u64] CountingGame<TARGET, MAX_STEP>, u64, PlayError,
    unplayed: |game| game.count() == 0,
    reverse: |game, _, _, step| game.position.take_back(step),
);

recordable!(
    [] CustomGame, u64, PlayError,
    unplayed: |game| game.count() == 0,
    reverse: |game, _, _, step| game.position.take_back(step),
);

recordable!(
    [] Group, u64, PlayError,
    unplayed: |group| group.count() == 0,
    reverse: |group, _, _, step| group.take_back(step),
);

// Any heaps with the first player to move are the start of some sum.
recordable!(
    [] Sum, SumMove, PlayError,
    unplayed: |sum| sum.mover == Player::First,
    reverse: |sum, _, _, last| sum.take_back(last),
);
