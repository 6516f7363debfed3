use serde::{Serialize, Serializer};

use crate::twenty_one::analysis::fraction::Fraction;

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
