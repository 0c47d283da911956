//! The whole app, driven with no terminal and no clock.

mod behaviour;
mod chaos;
mod pictures;

use itertools::Itertools;
use ratatui::layout::Size;
use tempfile::TempDir;

use super::{App, Key, Start, Theme};
use crate::game::{Game, Millis, Seed};
use crate::launch::tests::{arcade, request};
use crate::launch::{Arcade, Request};

const USUAL: Size = Size::new(80, 24);
const SMALLEST: Size = Size::new(40, 12);

const NAMED: [Key; 12] = [
    Key::Enter,
    Key::Esc,
    Key::Tab,
    Key::Backspace,
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::PageUp,
    Key::PageDown,
    Key::Char(' '),
    Key::Ctrl('u'),
];

struct Driver {
    app: App,
    now: Millis,
    folder: TempDir,
}

fn seeded(game: Game, preset: Option<&str>, settings: &str) -> Request {
    Request { seed: Some(Seed(42)), ..request(game, preset, settings) }
}

impl Driver {
    fn new(config: &str, start: impl FnOnce(&mut Arcade, &TempDir) -> Start) -> Self {
        let (mut arcade, folder) = arcade(config);
        let start = start(&mut arcade, &folder);
        Self { app: App::new(arcade, start, Theme::Standard, USUAL), now: Millis::ZERO, folder }
    }

    fn home(config: &str) -> Self {
        Self::new(config, |_, _| Start::Home(Request::default()))
    }

    /// A game that has just begun, with no count-in.
    fn playing(request: &Request) -> Self {
        Self::new("[ui]\ncount_in = 0", |arcade, _| {
            Start::Play(Box::new(arcade.launch(request).unwrap()))
        })
    }

    fn wait(&mut self, time: Millis) {
        self.now = self.now + time;
        self.app.advance(self.now);
        self.app.settle();
    }

    /// Plays steps parted by spaces: a key's name, `+MILLIS` to wait, or else text to type.
    fn keys(&mut self, steps: &str) -> &mut Self {
        for step in steps.split_whitespace() {
            let wait = step.strip_prefix('+').and_then(|time| time.parse().ok());
            match (NAMED.into_iter().find(|key| key.name() == step), wait) {
                (Some(key), _) => self.app.press(key),
                (_, Some(time)) => self.wait(Millis(time)),
                _ => step.chars().for_each(|c| self.app.press(Key::Char(c))),
            }
            self.wait(Millis::ZERO);
        }
        self
    }

    fn text(&self) -> String {
        let buffer = self.app.draw();
        let rows = buffer
            .area
            .rows()
            .map(|row| row.positions().map(|spot| buffer[spot].symbol()).join(""));
        rows.map(|row| row.trim_end().to_string()).join("\n")
    }

    #[track_caller]
    fn shows(&mut self, expected: &str) -> &mut Self {
        assert!(self.text().contains(expected), "no {expected:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    fn hides(&mut self, unexpected: &str) -> &mut Self {
        assert!(!self.text().contains(unexpected), "{unexpected:?} in\n{}", self.text());
        self
    }
}
