//! The open question: in big digits, in ordinary text with what is typed, and with its choices.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::area::{Rows, middle};
use super::big;
use super::big::Digits;
use super::text::{centred, entry, stacked};
use crate::questions::{Notation, Question, QuestionRules};
use crate::tui::theme::{Theme, Tone};

/// The answer line is centred as if this much had been typed, so that typing moves nothing.
const USUAL_ENTRY: usize = 3;
/// The least and the most room that is kept for the entry. One longer than its room scrolls.
const ENTRY_ROOM: (usize, usize) = (8, 34);

const HUGE: Size = Size::new(80, 20);

const CHOICE_GAP: &str = "   ";

/// Room for any answer that the question's digits could make, with a sign and the caret.
fn entry_room(question: &Question) -> usize {
    let digits = question.text(Notation::Typeset).matches(char::is_numeric).count();
    (digits + 2).clamp(ENTRY_ROOM.0, ENTRY_ROOM.1)
}

/// The prompt, broken before operators so that each line fits.
fn prompt_lines(question: &Question, width: u16) -> Vec<String> {
    let prompt = question.lead_in(Notation::Typeset);
    let mut words = prompt.split_whitespace();
    let mut lines = vec![words.next().unwrap_or_default().to_string()];
    for mut pair in &words.chunks(2) {
        let piece = pair.join(" ");
        let needs =
            1 + piece.width() + if piece.ends_with('=') { 1 + entry_room(question) } else { 0 };
        match lines.last_mut().filter(|line| line.width() + needs <= width.into()) {
            Some(line) => *line += &format!(" {piece}"),
            None => lines.push(piece),
        }
    }
    lines
}

/// The choices with their keys: on one line if they fit, or else two or one to a line.
fn choice_lines(question: &Question, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let texts = question.choices().map(|(_, choice)| question.write(choice)).collect_vec();
    let widest = texts.iter().map(String::len).max().unwrap_or(0);
    let choices = (1..).zip(&texts).map(|(key, text)| {
        let text = Span::styled(format!(" {text:<widest$}"), theme.strong(Tone::Plain));
        vec![Span::styled(format!("[{key}]"), theme.fill(Tone::Accent)), text]
    });
    let choices = choices.collect_vec();
    let lines = |per_line| {
        choices
            .chunks(per_line)
            .map(|line| Line::from(line.join(&Span::raw(CHOICE_GAP))))
            .collect_vec()
    };
    let fitting = [4, 2]
        .map(lines)
        .into_iter()
        .find(|lines| lines.iter().all(|line| line.width() <= width.into()));
    fitting.unwrap_or_else(|| lines(1))
}

/// The rows needed without big digits.
pub fn rows(question: &Question, width: u16) -> u16 {
    let choices = choice_lines(question, width, Theme::Mono).len();
    (prompt_lines(question, width).len() + choices + usize::from(choices > 0)) as u16
}

/// Draws `digits` above `text_rows` of text, if there is room, and gives the place for the text.
pub fn lay_out(area: Rect, text_rows: u16, digits: &Digits, buffer: &mut Buffer) -> Rect {
    const GAP: u16 = 1;
    // Double size is only for a window where it leaves plenty of air.
    let is_huge = area.width >= HUGE.width && area.height >= HUGE.height;
    let height = Some(if is_huge { 2 * big::ROWS } else { big::ROWS });
    let height = height.filter(|rows| rows + GAP + text_rows <= area.height);
    let above = height.map_or(0, |rows| rows + GAP);
    let mut rows = Rows(middle(area, area.width, above + text_rows));
    digits.draw(rows.top(height.unwrap_or(0)), buffer);
    rows.bottom(text_rows)
}

pub fn draw(
    question: &Question,
    rules: &QuestionRules,
    typed: &str,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    // Every question of a round gets one size, judged by a typical long one.
    let sums = " + 88".repeat(rules.operators.max(2).into());
    let widest = format!("8{sums}{}", if rules.missing_operands > 0 { " = 88" } else { "" });
    let digits = Digits {
        text: &question.text(Notation::Typeset),
        widest: &widest,
        style: theme.ink(Tone::Plain),
        sign_style: theme.ink(Tone::Accent),
    };
    let text = lay_out(area, rows(question, area.width), &digits, buffer);

    let mut lines = prompt_lines(question, area.width);
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let last_width = lines.last().map_or(0, |last| last.width() + 1);
    let spare =
        usize::from(area.width).saturating_sub(widest.max(last_width + entry_room(question)));
    let indent = (usize::from(area.width).saturating_sub(widest.max(last_width + USUAL_ENTRY)) / 2)
        .min(spare);
    if let Some(last) = lines.last_mut() {
        *last += &format!(
            " {}",
            entry(typed, usize::from(area.width).saturating_sub(indent + last_width))
        );
    }
    let mut rows = Rows(text);
    let prompt = rows.top(lines.len() as u16);
    let prompt =
        Rect { x: prompt.x + indent as u16, width: prompt.width - indent as u16, ..prompt };
    stacked(
        lines.into_iter().map(|line| Line::styled(line, theme.strong(Tone::Plain))),
        prompt,
        buffer,
    );
    rows.top(1);
    centred(choice_lines(question, area.width, theme), rows.0, buffer);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::question;

    #[test]
    fn a_long_question_wraps_at_an_operator_and_leaves_room_to_answer() {
        let long = question("10 - 9 * 7 + 100 * (-3) - 4");
        assert_eq!(prompt_lines(&long, 16), ["10 - 9 × 7 + 100", "× (-3) - 4", "="]);
        assert_eq!(prompt_lines(&long, 42), ["10 - 9 × 7 + 100 × (-3) - 4 ="]);
    }
}
