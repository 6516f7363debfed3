use crate::counting::rules::play_error::PlayError;
use crate::counting::rules::steps::Steps;

/// What is left after `step`, if it is legal. A count and a heap follow this one rule.
#[inline]
pub(crate) fn take_step(steps: &Steps, step: u64, left: u64) -> Result<u64, PlayError> {
    if step <= left && steps.contains(step) {
        Ok(left - step)
    } else {
        Err(PlayError::IllegalStep { step, left, steps: steps.clone() })
    }
}
