//! Fitting text to a width, and placing lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::area::middle;
use crate::tui::theme::{Theme, Tone};

const CARET: char = '▏';

/// `text`, cut with an ellipsis if it is wider than `width`.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    within(text.chars(), width.saturating_sub(1)).chain((width > 0).then_some('…')).collect()
}

/// `text` cut or padded to exactly `width` columns.
pub fn cell(text: &str, width: usize) -> String {
    let text = fit(text, width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

/// As much of the end of what is being typed as fits in `width`, and then the caret.
pub fn entry(typed: &str, width: usize) -> String {
    let backwards: String = typed.chars().rev().collect();
    fit(&backwards, width.saturating_sub(1)).chars().rev().chain([CARET]).collect()
}

fn within(chars: impl Iterator<Item = char>, width: usize) -> impl Iterator<Item = char> {
    chars.scan(0, move |used, c| {
        *used += c.width().unwrap_or(0);
        (*used <= width).then_some(c)
    })
}

pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    indented(text, "", width, style)
}

pub fn indented(text: &str, indent: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.into())
        .initial_indent(indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Span::styled(line.into_owned(), style).into())
        .collect()
}

/// `left` and `right` at the two ends of a line. The left gives way if both don't fit.
pub fn spread(left: Span<'_>, right: Span<'_>, width: u16) -> Line<'static> {
    let room = usize::from(width).saturating_sub(right.width());
    let gap = if room > 0 { " " } else { "" };
    let left = Span::styled(cell(&left.content, room - gap.len()), left.style);
    Line::from(vec![left, Span::raw(gap), Span::styled(right.content.into_owned(), right.style)])
}

/// A named figure across a panel: `Streak      3`.
pub fn figure(name: &str, value: &str, width: u16, theme: Theme) -> Line<'static> {
    spread(
        Span::styled(name, theme.ink(Tone::Muted)),
        Span::styled(value, theme.strong(Tone::Plain)),
        width,
    )
}

/// Named figures along a line: `Correct 7  Streak 3`.
pub fn figures(figures: &[(&str, String)], theme: Theme) -> Line<'static> {
    let spans = figures.iter().enumerate().flat_map(|(index, (name, value))| {
        let gap = if index == 0 { "" } else { "  " };
        [
            Span::styled(format!("{gap}{name} "), theme.ink(Tone::Muted)),
            Span::styled(value.clone(), theme.strong(Tone::Plain)),
        ]
    });
    spans.collect()
}

/// A line of a list, with a pointer before it if it is the one picked.
pub fn item(text: &str, picked: bool, theme: Theme) -> Line<'static> {
    let (pointer, style) =
        if picked { ('▸', theme.fill(Tone::Accent)) } else { (' ', Style::new()) };
    Span::styled(format!("{pointer}{text}"), style).into()
}

/// A row of names with one picked out.
pub fn tabs(names: &[&str], picked: usize, theme: Theme) -> Line<'static> {
    let spans = names.iter().enumerate().flat_map(|(index, name)| {
        let style = if index == picked { theme.fill(Tone::Accent) } else { Style::new() };
        [Span::raw(if index == 0 { "" } else { " " }), Span::styled(format!(" {name} "), style)]
    });
    spans.collect()
}

/// Draws lines from the top of `area`.
pub fn stacked<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        line.render(row, buffer);
    }
}

/// Draws lines in the middle of `area`, each centred.
pub fn centred(lines: Vec<Line<'_>>, area: Rect, buffer: &mut Buffer) {
    let area = middle(area, area.width, lines.len() as u16);
    stacked(lines.into_iter().map(Line::centered), area, buffer);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_count_columns_and_not_characters() {
        assert_eq!([fit("太郎さん", 5), fit("Ada", 3), fit("Ada", 0)], ["太郎…", "Ada", ""]);
        assert_eq!(cell("太郎さん", 4), "太… ");
        assert_eq!(entry("123456", 4), "…56▏");
        assert_eq!(spread("question".into(), "9 s".into(), 9).to_string(), "ques… 9 s");
    }
}
