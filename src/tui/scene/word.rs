//! Guess the word in play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Scene, is_roomy};
use crate::game::word::Round;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::text::{centred, figures};
use crate::tui::widgets::tiles::{self, Grid, KEYBOARD_SIZE};
use crate::tui::widgets::{Rows, middle, split_right};

const SIDE_WIDTH: u16 = KEYBOARD_SIZE.width + 4;
const SCORE_WIDTH: u16 = 9;

pub fn draw(scene: &Scene, round: &Round, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let grid = Grid { round, entry: Some(scene.engine.entry()) };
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
