//! A question in ordinary text, with what is typed and with its choices.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::area::{columns, middle};
use super::split::Part::{Fill, Length};
use super::split::Split;
use super::text::{Centred, entry};
use crate::engine::text::is_right_to_left;
use crate::questions::{CHOICE_LETTERS, Notation, Question};
use crate::ui::keys::Key;
use crate::ui::taps::Taps;
use crate::ui::theme::{Theme, Tone};

/// The answer line is centred as if this much had been typed, so that typing moves nothing.
const USUAL_ENTRY: usize = 3;
/// The least and the most room that is kept for the entry. One longer than its room scrolls.
const ENTRY_ROOM: (usize, usize) = (8, 34);

const CHOICE_GAP: &str = "  ";

/// Room for any answer that the question's digits could make, with a sign and the caret.
fn entry_room(prompt: &str) -> usize {
    let digits = prompt.matches(char::is_numeric).count();
    (digits + 2).clamp(ENTRY_ROOM.0, ENTRY_ROOM.1)
}

/// The prompt, broken between words or before operators so that each line fits.
fn prompt_lines(question: &Question, width: u16) -> Vec<String> {
    let prompt = question.lead_in(Notation::Typeset);
    if question.prompt().is_in_words() {
        let mut lines =
            textwrap::wrap(&prompt, usize::from(width)).into_iter().map(String::from).collect_vec();
        // After words that run from the right, an answer would seem to come before them.
        let is_full = |last: &String| {
            last.width() + 1 + ENTRY_ROOM.0 > width.into() || last.contains(is_right_to_left)
        };
        if lines.last().is_some_and(is_full) {
            lines.push(String::new());
        }
        return lines;
    }
    let mut words = prompt.split_whitespace();
    let mut lines = vec![words.next().unwrap_or_default().to_string()];
    for mut pair in &words.chunks(2) {
        let piece = pair.join(" ");
        let needs =
            1 + piece.width() + if piece.ends_with('=') { 1 + entry_room(&prompt) } else { 0 };
        match lines.last_mut() {
            Some(line) if line.width() + needs <= width.into() => *line += &format!(" {piece}"),
            _ => lines.push(piece),
        }
    }
    lines
}

/// The choices with their keys: on one line if they fit, or else two or one to a line.
fn choice_lines(question: &Question, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let texts = question.choices().map(|(_, choice)| question.write(choice)).collect_vec();
    let widest = texts.iter().map(String::len).max().unwrap_or(0);
    let choices = (1..).zip(&texts).map(|(key, text)| {
        let text = Span::styled(format!(" {text:<widest$} "), theme.fill(Tone::Faint).bold());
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

pub struct QuestionText<'a> {
    pub question: &'a Question,
    pub typed: &'a str,
    pub theme: Theme,
    pub taps: &'a Taps,
}

impl QuestionText<'_> {
    pub fn rows(question: &Question, width: u16) -> u16 {
        let choices = choice_lines(question, width, Theme::default()).len();
        (prompt_lines(question, width).len() + choices) as u16
    }
}

impl Widget for QuestionText<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self { question, typed, theme, taps }, width) = (self, usize::from(area.width));
        // Words may be too many to draw big, so here they must hold the eye themselves.
        let style =
            if question.prompt().is_in_words() { theme.strong(Tone::Plain) } else { Style::new() };
        let styled = |line| Line::from(Span::styled(line, style));
        let mut lines = prompt_lines(question, area.width).into_iter().map(styled).collect_vec();
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        let room = entry_room(&question.lead_in(Notation::Typeset));
        let last_width = lines.last().map_or(0, |last| last.width() + 1);
        let spare = width.saturating_sub(widest.max(last_width + room));
        let indent = (width.saturating_sub(widest.max(last_width + USUAL_ENTRY)) / 2).min(spare);
        if let Some(last) = lines.last_mut() {
            // A choice is one key, so there is no caret to invite typing.
            let typed = match typed.is_empty() && question.choice_line().is_some() {
                true => String::new(),
                false => entry(typed, width.saturating_sub(indent + last_width)),
            };
            last.extend([Span::raw(" "), Span::styled(typed, theme.strong(Tone::Cheer))]);
        }
        Clear.render(
            if question.choice_line().is_some() {
                area
            } else {
                middle(area, (widest + 2 * room) as u16, area.height)
            },
            buffer,
        );
        let [prompt, choices] = Split::rows([Length(lines.len() as u16), Fill(1)]).areas(area);
        let prompt =
            Rect { x: prompt.x + indent as u16, width: prompt.width - indent as u16, ..prompt };
        Text::from(lines).render(prompt, buffer);
        let (lines, count) =
            (choice_lines(question, area.width, theme), question.choices().count());
        let rows = middle(choices, lines.first().map_or(0, Line::width) as u16, lines.len() as u16);
        let across = count.div_ceil(lines.len().max(1));
        for (place, key) in rows.rows().flat_map(|row| columns(row, across, 0)).zip(CHOICE_LETTERS)
        {
            taps.add(place, [Key::Char(key)]);
        }
        Centred(lines).render(choices, buffer);
    }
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
