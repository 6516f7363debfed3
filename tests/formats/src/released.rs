use std::fmt::Debug;

use ron::ser::{PrettyConfig, to_string_pretty};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::formats::survives_every_format;
use crate::pins::{Check, check_all};
use crate::table::Row;

#[test]
fn ron_writes_and_reads_the_released_struct_names() {
    struct Ron;
    impl Check for Ron {
        fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, pin: &Row) {
            let one_line = PrettyConfig::new().struct_names(true).depth_limit(0).separator("");
            assert_eq!(to_string_pretty(&value, one_line).unwrap(), pin.get("ron"));
            assert_eq!(ron::from_str::<T>(pin.get("ron")).unwrap(), value);
        }
    }
    check_all::<Ron>();
}

#[test]
fn every_saved_type_survives_every_format() {
    struct Survives;
    impl Check for Survives {
        fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, _: &Row) {
            survives_every_format(value);
        }
    }
    check_all::<Survives>();
}
