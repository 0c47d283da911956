//! Guess the word in play.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use word::WordGame;

use super::tiles;
use super::tiles::{Grid, KEYBOARD_SIZE};
use crate::engine::{Ending, Input, Millis, Summary};
use crate::games::word::Mark;
use crate::games::{Event, Round, word};
use crate::questions::Notation;
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::scene::{Cover, Scene, is_roomy};
use crate::tui::theme::{Theme, Tone};
use crate::tui::view::{Move, View};
use crate::tui::widgets::area::{Rows, middle, panel, split_right};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::page::Page;
use crate::tui::widgets::text::{centred, figures};

const SIDE_WIDTH: u16 = KEYBOARD_SIZE.width + 4;
const SCORE_WIDTH: u16 = 9;

pub fn draw(scene: &Scene, round: &WordGame, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let grid = Grid { round, entry: Some(scene.round.engine.entry()) };
    let most = usize::from(round.rules().max_guesses);
    let guess = format!("{} of {most}", (round.rows().len() + 1).min(most));
    let score = round.score().with_decimal();
    let keyboard = tiles::keyboard(round, theme);

    let mut rows = Rows(area);
    if !is_roomy(area) {
        let keys = rows.bottom(KEYBOARD_SIZE.height);
        centred(keyboard, keys, buffer);
        scene.draw_banner(rows.bottom(1), buffer, theme);
        let [left, right] = split_right(rows.0, SCORE_WIDTH);
        grid.draw(left, buffer, theme);
        let figure = |name, value| {
            [
                Line::styled(name, theme.ink(Tone::Muted)),
                Line::styled(value, theme.strong(Tone::Plain)),
            ]
        };
        return centred([figure("Guess", guess), figure("Score", score)].concat(), right, buffer);
    }

    let mut side = vec![figures(&[("Guess", guess), ("Score", score)], theme), Line::default()];
    side.extend(keyboard.into_iter().flat_map(|keys| [keys, Line::default()]));
    side.extend(tiles::legend(theme));

    // The grid and the keyboard sit together in the middle, with the banner under both.
    const BANNER_ROWS: u16 = 2;
    let [room, _] = split_right(Rect { height: area.height - BANNER_ROWS, ..area }, SIDE_WIDTH);
    let size = grid.size(room.as_size());
    let mut rows = Rows(middle(
        area,
        size.width + 2 + SIDE_WIDTH,
        size.height.max(side.len() as u16) + BANNER_ROWS,
    ));
    scene.draw_banner(rows.bottom(1), buffer, theme);
    rows.bottom(1);
    let [left, right] = split_right(rows.0, SIDE_WIDTH);
    grid.draw(left, buffer, theme);
    centred(side, right, buffer);
}

impl View for WordGame {
    fn draw(
        &self,
        scene: &Scene,
        cover: Option<Cover>,
        area: Rect,
        buffer: &mut Buffer,
        cx: &Context,
    ) {
        match cover {
            Some(Cover::Other(draw)) => draw(panel("", area, buffer, cx.theme), buffer),
            _ => draw(scene, self, area, buffer, cx.theme),
        }
    }

    fn banner(&self, _scene: &Scene, event: &Event) -> Option<(Banner, Option<Millis>)> {
        let message = event.reply(Notation::Typeset)?;
        let banner = match event {
            Event::Word(word::Event::Marked(_)) => return None,
            Event::Word(word::Event::Hinted(Some(word))) if self.rules_out(word) => {
                Banner::new(Tone::Accent, message + ", to narrow it down")
            }
            Event::Word(word::Event::Hinted(_)) => Banner::new(Tone::Accent, message),
            _ => Banner::new(Tone::Muted, message),
        };
        Some((banner, None))
    }

    fn moves(&self) -> Vec<(Key, &'static str, Move)> {
        vec![(Key::Enter, "guess", Move::Input(Input::Submit)), (Key::Tab, "hint", Move::Hint)]
    }

    fn how_to_play(&self) -> String {
        "Find the secret word. After each guess, [A] is a letter in the right \
            place, (A) is a letter that belongs elsewhere, and a small letter is not in the word.\n\
            The score is your best row as a percentage, less a share for each extra guess.\nA hint \
            is the guess that tells you most, even if it can't be the word. It costs no points, \
            but the game then sets no record."
            .into()
    }

    fn results(&self, _summary: &Summary, _width: u16, theme: Theme) -> Page<'_> {
        let rows = self.rows().len() as u16;
        let picture = Box::new(move |area, buffer: &mut Buffer| {
            centred(share_grid(self, area, theme), area, buffer)
        });
        // The big font has only the Latin alphabet.
        let headline = Some(self.secret().to_string().to_uppercase())
            .filter(|word| word.chars().all(|letter| letter <= 'ÿ'));
        Page {
            headline: headline.unwrap_or_default(),
            text: Vec::new(),
            picture_rows: (rows, rows),
            picture,
        }
    }

    fn played(&self, index: usize, theme: Theme) -> Vec<Span<'static>> {
        self.rows().get(index).into_iter().flat_map(|row| tiles::row(row, theme)).collect()
    }

    /// The marks with no letters. Shapes tell them apart as well as colours do.
    fn keepsake(&self, round: &Round, color_blind: bool) -> Vec<String> {
        if !round.was_played() {
            return Vec::new();
        }
        let tile = |mark: &Mark| match (mark, color_blind) {
            (Mark::Right, false) => '🟩',
            (Mark::Right, true) => '🟦',
            (Mark::Elsewhere, false) => '🟡',
            (Mark::Elsewhere, true) => '🟠',
            (Mark::Absent, _) => '➖',
        };
        let summary = round.summary();
        let taken = if summary.ending == Ending::Completed {
            summary.answers.to_string()
        } else {
            "X".into()
        };
        let hinted = if summary.hinted { " with hints" } else { "" };
        let heading =
            format!("Reckon word, {}: {taken}/{}{hinted}", round.origin, self.rules().max_guesses);
        let rows = self.rows().iter().map(|row| row.marks.as_slice().iter().map(tile).collect());
        std::iter::once(heading).chain(rows).collect()
    }
}

/// The last rows that fit, with no letters.
fn share_grid(round: &WordGame, area: Rect, theme: Theme) -> Vec<Line<'static>> {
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
