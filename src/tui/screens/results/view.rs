//! Drawing the results of each game.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::math::Notation;
use crate::game::word::Mark;
use crate::game::{Ending, Engine, Round, Score, guess, math, word};
use crate::report::lines;
use crate::report::stats::seconds;
use crate::tui::scene::{number_line, pace};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::chart::Chart;
use crate::tui::widgets::text::{centred, figures, fit, wrapped};
use crate::tui::widgets::{Rows, big, middle, panel, tiles};

const WIDEST: u16 = 78;
/// From this height, a row is left under the header.
const AIRY: u16 = 20;
const TALLEST_CHART: u16 = 10;
/// A chart with fewer rows than this goes without its box.
const BOXED_CHART: u16 = 6;

/// The parts of a results screen, from the top.
struct Page<'a> {
    /// In big digits, if there is room.
    headline: String,
    text: Vec<Line<'static>>,
    /// The least and the most rows that the picture can use.
    picture_rows: (u16, u16),
    picture: &'a dyn Fn(Rect, &mut Buffer),
}

pub fn draw(
    engine: &Engine,
    news: &[(String, Tone)],
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let mut rows = Rows(middle(area, WIDEST, area.height));
    rows.top((area.height >= AIRY).into());
    let area = rows.0;
    let ending = lines::ending(engine)
        .into_iter()
        .map(|line| wrapped(&line, area.width, theme.strong(Tone::Plain)));
    let news = news.iter().map(|(line, tone)| {
        wrapped(
            line,
            area.width,
            if *tone == Tone::Cheer { theme.strong(*tone) } else { theme.ink(*tone) },
        )
    });
    let mut text = ending.chain(news).concat();
    let summary = engine.summary();
    let went_well = summary.ending == Ending::Completed && summary.score > Score::default();
    let tone = if went_well { Tone::Good } else { Tone::Muted };
    match engine.round() {
        Round::Math(round) => {
            text.extend(sprint_text(engine, round, area.width, theme));
            let picture = |area, buffer: &mut Buffer| draw_pace(round, area, buffer, theme);
            let most = if round.closed().is_empty() { 0 } else { TALLEST_CHART };
            Page {
                headline: round.score().to_string(),
                text,
                picture_rows: (most.min(BOXED_CHART), most),
                picture: &picture,
            }
            .draw(tone, area, buffer, theme);
        }
        Round::Guess(round) => {
            let picture =
                |area, buffer: &mut Buffer| centred(guesses(round, area, theme), area, buffer);
            Page {
                headline: round.secret().to_string(),
                text,
                picture_rows: (4, 4),
                picture: &picture,
            }
            .draw(tone, area, buffer, theme);
        }
        Round::Word(round) => {
            // The other endings name the word themselves.
            let found = round.rows().last().filter(|_| summary.ending == Ending::Completed);
            text.splice(..0, found.map(|row| tiles::row(row, theme).collect()));
            let rows = round.rows().len() as u16;
            let picture =
                |area, buffer: &mut Buffer| centred(share_grid(round, area, theme), area, buffer);
            let headline = round.secret().to_string().to_uppercase();
            // The big font has only the Latin alphabet.
            let headline = if headline.chars().all(|letter| letter <= 'ÿ') {
                headline
            } else {
                String::new()
            };
            Page { headline, text, picture_rows: (rows, rows), picture: &picture }
                .draw(tone, area, buffer, theme);
        }
    }
}

impl Page<'_> {
    /// The text comes first, then the picture, and the headline and gaps only if there is room.
    fn draw(self, tone: Tone, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let (text_rows, (least, most)) = (self.text.len() as u16, self.picture_rows);
        let spare = area.height.saturating_sub(text_rows);
        let headline_rows = if spare >= least + big::ROWS + 2 && !self.headline.is_empty() {
            big::ROWS + 1
        } else {
            0
        };
        let gap = u16::from(spare > headline_rows + least);
        let picture_rows = (spare - headline_rows - gap).min(most);

        let mut rows =
            Rows(middle(area, area.width, headline_rows + text_rows + gap + picture_rows));
        let headline = Rows(rows.top(headline_rows)).top(big::ROWS);
        if self.headline.contains(char::is_alphabetic) {
            big::word(&self.headline, theme.ink(tone), headline, buffer);
        } else {
            big::Digits::new(&self.headline, theme.ink(tone)).draw(headline, buffer);
        }
        centred(self.text, rows.top(text_rows), buffer);
        (self.picture)(rows.bottom(picture_rows), buffer);
    }
}

fn sprint_text(
    engine: &Engine,
    round: &math::Round,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let accuracy = lines::percent(engine.summary().accuracy());
    let mut text =
        vec![figures(&[("First try", accuracy), ("Mean time", seconds(round.mean_time()))], theme)];
    // The answer that the player never got to see.
    let unseen = round.turns().next_back().filter(|turn| !turn.is_right());
    if let Some(question) = unseen.and_then(math::Turn::question) {
        let solved = format!("Last question: {}", question.solved(Notation::Typeset));
        text.extend(wrapped(&solved, width, theme.ink(Tone::Near)));
    }
    text
}

fn draw_pace(round: &math::Round, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let inner = if area.height >= BOXED_CHART {
        panel("Pace: time for each question", area, buffer, theme)
    } else {
        area
    };
    Chart { columns: &round.closed().iter().map(pace).collect_vec(), unit: Some(" s") }
        .draw(inner, buffer, theme);
}

fn guesses(round: &guess::Round, area: Rect, theme: Theme) -> Vec<Line<'static>> {
    let path = round.guesses().iter().take(area.width.into()).map(|guess| guess.number).join(" → ");
    let mut lines = number_line(round, area.width, theme).to_vec();
    lines.push(fit(&path, area.width.into()).into());
    lines.push(figures(&[("Par", round.rules().par().to_string())], theme));
    lines
}

/// The last rows that fit, with no letters.
fn share_grid(round: &word::Round, area: Rect, theme: Theme) -> Vec<Line<'static>> {
    let tile = |&mark: &Mark| {
        let shape = match mark {
            Mark::Right => "■ ",
            Mark::Elsewhere => "● ",
            Mark::Absent => "· ",
        };
        Span::styled(shape, theme.ink(tiles::tone(mark)))
    };
    round
        .rows()
        .iter()
        .tail(area.height.into())
        .map(|row| row.marks.as_slice().iter().map(tile).collect())
        .collect()
}
