//! Writes and reads a value in each format that the manual names.

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// MessagePack and RON can each be written with names or without.
pub const FORMATS: [&str; 10] = [
    "json",
    "postcard",
    "bincode",
    "cbor",
    "msgpack",
    "msgpack_named",
    "ron",
    "ron_named",
    "toml",
    "yaml",
];

/// TOML and CSV take only a struct at the top.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Field<T> {
    pub value: T,
}

/// The value on one line: bytes in hex, and line breaks as `\n`.
pub fn write(format: &str, value: &impl Serialize) -> String {
    let hex = |bytes: Vec<u8>| bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    match format {
        "json" => serde_json::to_string(value).unwrap(),
        "postcard" => hex(postcard::to_allocvec(value).unwrap()),
        "bincode" => hex(bincode::serialize(value).unwrap()),
        "cbor" => {
            let mut bytes = Vec::new();
            ciborium::into_writer(value, &mut bytes).unwrap();
            hex(bytes)
        }
        "msgpack" => hex(rmp_serde::to_vec(value).unwrap()),
        "msgpack_named" => hex(rmp_serde::to_vec_named(value).unwrap()),
        "ron" => ron::to_string(value).unwrap(),
        "ron_named" => ron::ser::to_string_pretty(
            value,
            PrettyConfig::new().struct_names(true).depth_limit(0).separator(""),
        )
        .unwrap(),
        "toml" => toml::to_string(&Field { value }).unwrap().replace('\n', "\\n"),
        "yaml" => yaml_serde::to_string(value).unwrap().replace('\n', "\\n"),
        _ => panic!("unknown format {format}"),
    }
}

/// Reads what [`write`] wrote.
pub fn read<T: DeserializeOwned>(
    format: &str,
    line: &str,
) -> Result<T, Box<dyn std::error::Error>> {
    let byte = |place: usize| u8::from_str_radix(&line[2 * place..][..2], 16).unwrap();
    let bytes = || (0..line.len() / 2).map(byte).collect::<Vec<u8>>();
    let text = line.replace("\\n", "\n");
    Ok(match format {
        "json" => serde_json::from_str(&text)?,
        "postcard" => postcard::from_bytes(&bytes())?,
        "bincode" => bincode::deserialize(&bytes())?,
        "cbor" => ciborium::from_reader(&bytes()[..])?,
        "msgpack" | "msgpack_named" => rmp_serde::from_slice(&bytes())?,
        "ron" | "ron_named" => ron::from_str(&text)?,
        "toml" => toml::from_str::<Field<T>>(&text)?.value,
        "yaml" => yaml_serde::from_str(&text)?,
        _ => panic!("unknown format {format}"),
    })
}
