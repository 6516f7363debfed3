use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// TOML and CSV take only a struct at the top.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Field<T> {
    pub value: T,
}

#[track_caller]
pub fn survives_every_format<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let saved = Field { value };
    let same = |loaded: Field<T>, format: &str| assert_eq!(loaded, saved, "{format}");
    let mut cbor = Vec::new();
    ciborium::into_writer(&saved, &mut cbor).unwrap();
    same(ciborium::from_reader(&cbor[..]).unwrap(), "CBOR");
    same(bincode::deserialize(&bincode::serialize(&saved).unwrap()).unwrap(), "bincode");
    same(rmp_serde::from_slice(&rmp_serde::to_vec(&saved).unwrap()).unwrap(), "MessagePack");
    same(rmp_serde::from_slice(&rmp_serde::to_vec_named(&saved).unwrap()).unwrap(), "with names");
    same(ron::from_str(&ron::to_string(&saved).unwrap()).unwrap(), "RON");
    same(toml::from_str(&toml::to_string(&saved).unwrap()).unwrap(), "TOML");
    same(serde_yaml::from_str(&serde_yaml::to_string(&saved).unwrap()).unwrap(), "YAML");
}
