//! A list of names on one line.

use unicode_width::UnicodeWidthStr;

use super::text::fit;

/// As many whole `items` as fit, since half a fact would read as another, and how many more.
pub fn listed(items: Vec<String>, width: usize) -> String {
    let first = |count: usize| match items.len() - count {
        0 => items.join(", "),
        more => format!("{} +{more}", items[..count].join(", ")),
    };
    let fitting = (1..=items.len().min(width)).rev().map(first).find(|list| list.width() <= width);
    fitting.unwrap_or_else(|| items.first().map(|first| fit(first, width)).unwrap_or_default())
}
