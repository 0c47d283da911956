//! The word game in play, and in its results.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::grid::{GuessGrid, TURNING};
use super::tile::Tile;
use crate::engine::{Ending, Input, Millis, Summary};
use crate::games::word::{Event, Letter, Mark, WordGame};
use crate::games::{self, Round};
use crate::questions::Notation;
use crate::ui::keypad::Typing;
use crate::ui::keys::Key;
use crate::ui::look::Look;
use crate::ui::menu_entry::MenuEntry;
use crate::ui::scene::Scene;
use crate::ui::sound::Sound;
use crate::ui::theme::{Theme, Tone};
use crate::ui::view::{GameKey, View};
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, figures};

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    pitch: "Find the secret word from the clues in each guess.",
    how: &["Type a word, and press Enter.", "[A] right place, (A) wrong place."],
    art: "?????",
    takes: |_| false,
    dial: Some("length"),
};

/// With less, the keyboard goes beneath the grid.
const ROOMY: Size = Size::new(64, 15);
/// Ten keys with gaps between them, and without.
const KEYBOARD_WIDTHS: [u16; 2] = [39, 30];
const SCORE_WIDTH: u16 = 9;

/// Each letter with its best mark. An untried one is lighter than any that is not in the word.
fn keyboard(game: &WordGame, gap: &'static str, theme: Theme) -> Vec<Line<'static>> {
    let untried = if theme.is_painted() { Tone::Muted } else { Tone::Faint };
    let key = |letter: Letter| match game.known(&letter) {
        None => Tile::Typed(letter).face(theme).patch_style(theme.fill(untried)),
        Some(mark) => Tile::Marked(letter, mark).face(theme),
    };
    let row = |letters: Vec<Letter>| {
        Itertools::intersperse(letters.into_iter().map(key), gap.into()).collect()
    };
    game.keyboard().into_iter().map(row).collect()
}

fn legend(game: &WordGame, theme: Theme) -> Vec<Line<'static>> {
    let meanings = [
        (Mark::Right, " right place    "),
        (Mark::Elsewhere, " wrong place    "),
        (Mark::Absent, " not in the word"),
    ];
    let line = |((mark, meaning), letter): ((Mark, &'static str), Letter)| {
        Line::from(vec![
            Tile::Marked(letter, mark).face(theme),
            Span::styled(meaning, theme.ink(Tone::Muted)),
        ])
    };
    meanings.into_iter().zip(game.letters("aaa")).map(line).collect()
}

fn banner(game: &WordGame, scene: &Scene, theme: Theme) -> Option<Banner> {
    if let Some(remark) = &scene.remark {
        return Some(Banner::new(Tone::Accent, remark, theme));
    }
    let (_, games::Event::Word(event)) = scene.events().next()? else { return None };
    let message = event.reply(Notation::Typeset)?;
    Some(match event {
        Event::Marked(_) => return None,
        Event::Hinted(Some(word)) if game.rules_out(word) => {
            Banner::new(Tone::Accent, message + ", to narrow it down", theme)
        }
        Event::Hinted(_) => Banner::new(Tone::Accent, message, theme),
        Event::Refused(_) => Banner::new(Tone::Bad, message, theme),
    })
}

impl View for WordGame {
    fn render(&self, scene: &Scene, area: Rect, buffer: &mut Buffer, look: Look) -> Rect {
        if scene.is_covered {
            return area;
        }
        let (theme, grid, most) = (
            look.theme,
            GuessGrid { game: self, scene, look },
            usize::from(self.rules().max_guesses),
        );
        let tally = [
            ("Guess", format!("{} of {most}", (self.rows().len() + 1).min(most))),
            ("Score", self.score().with_decimal()),
        ];
        // A touch screen's keyboard is its keypad.
        if area.width < ROOMY.width || area.height < ROOMY.height || look.taps.is_touch {
            let keys = look.taps.wording(keyboard(self, "", theme), Vec::new());
            let [upper, line, lower] =
                Split::rows([Fill(1), Length(1), Length(keys.len() as u16)]).areas(area);
            let side_width = if grid.size(upper.as_size()).width + SCORE_WIDTH <= area.width {
                SCORE_WIDTH
            } else {
                0
            };
            let [left, right] = Split::columns([Fill(1), Length(side_width)]).areas(upper);
            grid.render(left, buffer);
            let figure = |(name, value)| {
                [
                    Line::styled(name, theme.ink(Tone::Muted)),
                    Line::styled(value, theme.strong(Tone::Plain)),
                ]
            };
            Centred(tally.into_iter().flat_map(figure).collect()).render(right, buffer);
            banner(self, scene, theme).render(line, buffer);
            Centred(keys).render(lower, buffer);
            return area;
        }
        let size_beside = |keys: u16| grid.size(Size::new(area.width - keys - 3, area.height - 2));
        let [airy, tight] = KEYBOARD_WIDTHS;
        let (keys_width, gap) =
            if size_beside(airy) == size_beside(tight) { (airy, " ") } else { (tight, "") };
        let size = size_beside(keys_width);
        let keys = keyboard(self, gap, theme).into_iter().flat_map(|keys| [keys, Line::default()]);
        let side = [figures(&tally, theme), Line::default()]
            .into_iter()
            .chain(keys)
            .chain(legend(self, theme))
            .collect_vec();
        let [upper, _, line] =
            Split::rows([size.height.max(side.len() as u16).min(area.height - 2), 1, 1])
                .centred()
                .areas(area);
        let columns = [Fill(1), Length(size.width), Fill(1), Length(keys_width), Fill(1)];
        let [_, left, _, right, _] = Split::columns(columns).areas(upper);
        grid.render(left, buffer);
        Centred(side).render(right, buffer);
        banner(self, scene, theme).render(line, buffer);
        area
    }

    fn moves(&self, _now: Millis) -> Vec<GameKey> {
        vec![
            GameKey::new(Key::Enter, "guess", Input::Submit),
            GameKey { key: Key::Tab, label: "hint", input: None },
        ]
    }

    fn typing(&self, _now: Millis) -> Option<Typing> {
        let row =
            |row: Vec<Letter>| row.iter().map(|it| (it.to_string(), self.known(it))).collect();
        Some(Typing::Letters(self.keyboard().into_iter().map(row).collect()))
    }

    fn asking(&self, _now: Millis) -> Vec<String> {
        vec![format!("Guess a word of {} letters.", self.secret().letters().len())]
    }

    fn how_to_play(&self) -> String {
        "Find the secret word. After each guess, [A] is a letter in the right \
            place, (A) is a letter that belongs elsewhere, and a small letter is not in the word.\n\
            The score is your best row as a percentage, less a share for each extra guess.\nA hint \
            is the guess that tells you most, even if it can't be the word. It costs no points, \
            but the game then sets no record."
            .into()
    }

    fn sound(&self, event: &games::Event) -> Option<Sound> {
        let games::Event::Word(event) = event else { return None };
        Some(match event {
            Event::Marked(marks) if marks.as_slice().iter().all(|&mark| mark == Mark::Right) => {
                Sound::Bonus
            }
            Event::Marked(_) | Event::Hinted(_) => Sound::Taken,
            Event::Refused(_) => Sound::Miss,
        })
    }

    fn lingers(&self) -> Millis {
        TURNING + Millis(300)
    }

    fn result_details(&self, _summary: &Summary, _width: u16, _theme: Theme) -> Vec<Line<'static>> {
        Vec::new()
    }

    fn render_overview(&self, _round: &Round, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let rows = (0..self.rows().len())
            .tail(area.height.into())
            .map(|index| self.played(index, theme).into());
        Centred(rows.collect()).render(area, buffer);
    }

    fn played(&self, index: usize, theme: Theme) -> Vec<Span<'static>> {
        let mut tiles =
            self.rows().get(index).map(|row| row.tiles().collect_vec()).unwrap_or_default();
        if self.is_right_to_left() {
            tiles.reverse();
        }
        tiles
            .into_iter()
            .flat_map(|(letter, mark)| [" ".into(), Tile::Marked(letter, mark).face(theme)])
            .collect()
    }

    /// The marks with no letters. Shapes tell them apart as well as colours do.
    fn exit_lines(&self, round: &Round, color_blind: bool) -> Vec<String> {
        if round.keeps_its_secret() {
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
