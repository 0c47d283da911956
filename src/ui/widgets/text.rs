//! Fitting text to a width, and placing lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::area::middle;
use crate::games::ladder::MOST_STARS;
use crate::ui::theme::{Theme, Tone};

const CARET: char = '▏';
const NO_BREAK_SPACE: char = '\u{a0}';

/// `text`, cut with an ellipsis if it is wider than `width`. A number is kept whole, or not at all.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let start: String = within(text.chars(), width.saturating_sub(1)).collect();
    let is_in_a_number = |c: char| c.is_ascii_digit() || c == '.';
    let start = match text[start.len()..].trim_start_matches('.').chars().next() {
        Some(next) if next.is_ascii_digit() => start.trim_end_matches(is_in_a_number),
        _ => &start,
    };
    if width > 0 { format!("{start}…") } else { String::new() }
}

/// `text` cut or padded to exactly `width` columns.
pub fn cell(text: &str, width: usize) -> String {
    let text = fit(text, width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

/// As much of the end of what is being typed as fits in `width`, and then the caret.
pub fn entry(typed: &str, width: usize) -> String {
    if typed.width() < width {
        return format!("{typed}{CARET}");
    }
    let end: Vec<char> = within(typed.chars().rev(), width.saturating_sub(2)).collect();
    format!("…{}{CARET}", String::from_iter(end.into_iter().rev()))
}

fn within(chars: impl Iterator<Item = char>, width: usize) -> impl Iterator<Item = char> {
    chars.scan(0, move |used, c| {
        *used += c.width().unwrap_or(0);
        (*used <= width).then_some(c)
    })
}

/// `items` on as few lines of `width` as they fit, `gap` apart. One that is too wide has a line to itself.
pub fn packed<T>(
    items: impl IntoIterator<Item = T>,
    width_of: impl Fn(&T) -> usize,
    gap: usize,
    width: usize,
) -> Vec<Vec<T>> {
    let (mut lines, mut used): (Vec<Vec<T>>, _) = (Vec::new(), 0);
    for item in items {
        used += gap + width_of(&item);
        match lines.last_mut() {
            Some(line) if used <= width => line.push(item),
            _ => {
                used = width_of(&item);
                lines.push(vec![item]);
            }
        }
    }
    lines
}

pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    indented(text, "", width, style)
}

pub fn indented(text: &str, indent: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.into())
        .initial_indent(indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&with_units_bound(text), options)
        .into_iter()
        .map(|line| Span::styled(line.replace(NO_BREAK_SPACE, " "), style).into())
        .collect()
}

/// `text` with a space that no line breaks at between each number and its `s` for seconds.
fn with_units_bound(text: &str) -> String {
    let mut bound = String::new();
    for (index, word) in text.split(' ').enumerate() {
        let is_unit = word.trim_end_matches(|c: char| c.is_ascii_punctuation()) == "s"
            && bound.ends_with(|c: char| c.is_ascii_digit());
        if index > 0 {
            bound.push(if is_unit { NO_BREAK_SPACE } else { ' ' });
        }
        bound += word;
    }
    bound
}

/// `text` with no break in a fact such as `7 × 8`, when it is wrapped.
pub fn with_facts_bound(text: &str) -> String {
    let mut bound = text.to_string();
    for sign in ['×', '÷', '+', '-', '='] {
        bound =
            bound.replace(&format!(" {sign} "), &format!("{NO_BREAK_SPACE}{sign}{NO_BREAK_SPACE}"));
    }
    bound
}

/// `left` and `right` at the two ends of a line. The left gives way if both don't fit.
pub fn spread(left: Span<'_>, right: Span<'_>, width: u16) -> Line<'static> {
    let room = usize::from(width).saturating_sub(right.width());
    let left = Span::styled(fit(&left.content, room.saturating_sub(1)), left.style);
    let gap = Span::raw(" ".repeat(room - left.width()));
    Line::from(vec![left, gap, Span::styled(right.content.into_owned(), right.style)])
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

/// Lines in the middle of an area, each centred.
pub struct Centred<'a>(pub Vec<Line<'a>>);

impl Widget for Centred<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = middle(area, area.width, self.0.len() as u16);
        let lines = self.0.into_iter().map(|line| fit_line(line, area.width));
        Text::from_iter(lines).centered().render(area, buffer);
    }
}

/// As [`fit`], for a line of several styles. Left to itself, a line that is too wide loses its ends
/// with nothing to show for it, and 14 reads as 4.
pub fn fit_line(mut line: Line<'_>, width: u16) -> Line<'_> {
    let whole = line.to_string();
    let cut = fit(&whole, width.into());
    if cut == whole {
        return line;
    }
    let mut left = cut.trim_end_matches('…').len();
    for span in &mut line.spans {
        let kept = span.content.floor_char_boundary(left);
        left -= kept;
        span.content.to_mut().truncate(kept);
    }
    line.push_span("…");
    line
}

/// A small meter: `▰▰▱▱▱`.
pub fn pips(lit: usize, all: usize, tone: Tone, theme: Theme) -> [Span<'static>; 2] {
    [
        Span::styled("▰".repeat(lit), theme.ink(tone)),
        Span::styled("▱".repeat(all.saturating_sub(lit)), theme.ink(Tone::Muted)),
    ]
}

/// `★★☆`.
pub fn stars(won: usize) -> String {
    "★".repeat(won) + &"☆".repeat(MOST_STARS.saturating_sub(won))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_never_broken_across_lines() {
        let lines = wrapped("The old one was 14.0 s.", 20, Style::new());
        assert_eq!(lines, ["The old one was", "14.0 s."].map(Line::from));
    }

    #[test]
    fn a_number_is_never_cut_into_another() {
        let cut = [7, 8, 9, 10].map(|width| fit("1 to 10.25 s", width));
        assert_eq!(cut, ["1 to …", "1 to …", "1 to …", "1 to …"]);
        assert_eq!(fit("1 to 10.25 s!", 11), "1 to 10.25…");
        let line = Line::from(vec!["14 days".into(), Span::raw(" · 120 min")]);
        assert_eq!(fit_line(line, 12).to_string(), "14 days · …");
    }

    #[test]
    fn widths_count_columns_and_not_characters() {
        assert_eq!([fit("太郎さん", 5), fit("Ada", 3), fit("Ada", 0)], ["太郎…", "Ada", ""]);
        assert_eq!(cell("太郎さん", 4), "太… ");
        assert_eq!(entry("123456", 4), "…56▏");
        assert_eq!(spread("question".into(), "9 s".into(), 9).to_string(), "ques… 9 s");
    }
}
