use serde::de::{self, Deserialize, Deserializer};
use serde::{Serialize, Serializer};

/// The format's version. It is written first, so that a newer file is refused for its version
/// and not for whatever is new in it.
#[derive(PartialEq)]
pub(crate) struct Version;

const VERSION: u64 = 1;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            VERSION => Ok(Self),
            0 => Err(de::Error::custom("there is no format version 0: the first is version 1")),
            newer => Err(de::Error::custom(format_args!(
                "format version {newer} is newer than this release of tally-games, \
                 which reads up to version {VERSION}"
            ))),
        }
    }
}
