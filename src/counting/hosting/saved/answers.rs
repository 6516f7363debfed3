//! Answers that a server sends. They are worked out again, never loaded.

use alloc::string::ToString;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::counting::analysis::period::Period;
use crate::counting::rules::moves::Moves;
use crate::hosting::saved::wide::Wide;

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Period {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Period", 2)?;
        fields.serialize_field("start", &Wide(self.start))?;
        fields.serialize_field("length", &self.length.to_string())?;
        fields.end()
    }
}
