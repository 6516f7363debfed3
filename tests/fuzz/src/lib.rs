//! What the fuzz targets share.

use std::fmt::{Debug, Display};
use std::str::FromStr;

/// Text either gives a value that reads back from its printed form, or a short, harmless error.
pub fn parse<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display> + Display + Debug + PartialEq,
{
    match text.parse::<T>() {
        Ok(value) => {
            assert_eq!(value.to_string().parse().ok().as_ref(), Some(&value));
            Some(value)
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 500 && !message.contains(char::is_control), "{message:?}");
            None
        }
    }
}
