use alloc::format;

use serde::de::{self, Deserialize, Deserializer};
use serde::{Serialize, Serializer};

use crate::hosting::saved::form::Refusal;

/// The format's version. It is written first, so that a newer file is refused for its version
/// and not for whatever is new in it.
///
/// Each value is written in the earliest version that can express it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Version(u64);

const LATEST: u64 = 2;

impl Version {
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);

    /// Refuses a file that holds more than its version can.
    pub fn admits(self, needed: Self) -> Result<(), Refusal> {
        if self >= needed {
            return Ok(());
        }
        Err(format!("this needs format version {}, not {}", needed.0, self.0).into())
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            known @ 1..=LATEST => Ok(Self(known)),
            0 => Err(de::Error::custom("there is no format version 0: the first is version 1")),
            newer => Err(de::Error::custom(format_args!(
                "format version {newer} is newer than this release of tally-games, \
                 which reads up to version {LATEST}"
            ))),
        }
    }
}
