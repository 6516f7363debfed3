use alloc::string::String;

/// Something that a [`Room`](super::Room) has to say. It may have several lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(super) to: Option<String>,
    pub(super) text: String,
}

impl Message {
    /// The id of the one person who may read it, or `None` if it is for the whole room.
    pub fn to(&self) -> Option<&str> {
        self.to.as_deref()
    }

    /// What to send. The names in it are not escaped for HTML or Markdown.
    pub fn text(&self) -> &str {
        &self.text
    }
}
