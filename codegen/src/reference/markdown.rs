//! Keeps a spec's text as text in a cell of a Markdown table.

/// Text as a code span.
pub fn code(text: impl AsRef<str>) -> String {
    let text = text.as_ref().replace('|', "\\|").replace('\n', "\\n").replace(char::is_control, " ");
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, padding) = ("`".repeat(longest_run + 1), if longest_run > 0 { " " } else { "" });
    if text.is_empty() { text } else { format!("{fence}{padding}{text}{padding}{fence}") }
}

/// Code spans with commas between them.
pub fn codes<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> String {
    texts.into_iter().map(code).collect::<Vec<_>>().join(", ")
}

/// A comment, in which only code spans have a meaning.
pub fn prose(text: &str) -> String {
    let escape = |plain: &str| -> String {
        let one = |(index, c): (usize, char)| match c {
            _ if "\\`*_[]<>|#&~".contains(c) || index == 0 && "-+=".contains(c) => format!("\\{c}"),
            _ if c.is_control() => " ".to_owned(),
            _ => c.to_string(),
        };
        plain.char_indices().map(one).collect()
    };
    if text.contains("``") || text.matches('`').count() % 2 == 1 {
        return escape(text);
    }
    text.split('`').enumerate().map(|(index, part)| if index % 2 == 0 { escape(part) } else { code(part) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(code("a | b"), "`a \\| b`");
        assert_eq!(code("`a``\n"), "``` `a``\\n ```");
        assert_eq!(prose("<b> is `x | y`, *not* [z]"), "\\<b\\> is `x \\| y`, \\*not\\* \\[z\\]");
        assert_eq!(prose("- one ` tick"), "\\- one \\` tick");
    }
}
