//! Fits prose into a terminal's lines.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// A space at which `wrap` does not break.
pub const GLUE: &str = "\u{a0}";

/// Leaves a prompt room for its answer in 80 columns. Text in double quotes, such as a path, stays
/// whole however long it is, so that it can be copied.
pub fn wrap(text: &str) -> String {
    let options = Options::new(77)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options).replace(GLUE, " ")
}

/// Cuts a line wherever it may break. Chinese has few spaces, so it also breaks after a clause.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    let mut is_escaped = false;
    let mut may_break = false;
    for (place, c) in line.char_indices() {
        if may_break && c != ' ' {
            words.push(Word::from(&line[start..place]));
            start = place;
        }
        if c == '"' && !is_escaped {
            is_quoted = !is_quoted;
        }
        is_escaped = c == '\\' && !is_escaped;
        may_break = !is_quoted && " ，。、：；！".contains(c);
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_never_split() {
        let long = "folder/".repeat(20);
        for path in [&long, &long.replace('/', " a/"), &long.replace('/', "\" ，/")] {
            let wrapped = wrap(&format!("error: cannot load {path:?}: no such file"));
            assert_eq!(wrapped, format!("error: cannot load\n{path:?}:\nno such file"));
        }
    }

    #[test]
    fn chinese_breaks_after_a_clause() {
        // Each clause takes 20 columns, so three fit on a line.
        let clause = "一二三四五六七八九，";
        assert_eq!(wrap(&clause.repeat(4)), format!("{}\n{clause}", clause.repeat(3)));
    }
}
