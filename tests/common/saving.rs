//! Saves a value and loads it again, and finds the frozen samples.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tally_games::record::FORMAT_VERSION;

/// What `JSON.parse` and `JSON.stringify` would do to it: every number becomes a float.
fn through_javascript(value: Value) -> Value {
    match value {
        Value::Number(number) => {
            number.as_u64().map_or(number.into(), |n| (n as f64 as u64).into())
        }
        Value::Array(items) => items.into_iter().map(through_javascript).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(k, v)| (k, through_javascript(v))).collect()
        }
        other => other,
    }
}

/// Checks that a value survives JSON, JavaScript and a binary format.
#[track_caller]
pub fn reloaded<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> T {
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    let text = through_javascript(serde_json::to_value(value).unwrap()).to_string();
    let loaded = serde_json::from_str(&text).unwrap();
    assert_eq!(&loaded, value);
    loaded
}

pub fn sample(name: &str) -> String {
    let path =
        |version| format!("{}/tests/data/v{version}/{name}.json", env!("CARGO_MANIFEST_DIR"));
    (1..=FORMAT_VERSION).find_map(|version| std::fs::read_to_string(path(version)).ok()).unwrap()
}
