//! The whole app, driven with no terminal and no clock.

mod behaviour;
mod chaos;
mod class;
mod pictures;

use itertools::Itertools;
use ratatui::layout::Size;
use tempfile::TempDir;

use super::app::App;
use super::context::Context;
use super::errands::Errands;
use super::keys::Key;
use super::route::Route;
use super::terminal::Abilities;
use crate::engine::{Millis, Seed};
use crate::games::GameKind;
use crate::session::tests::{request, session};
use crate::session::{Request, SAVE_PATIENCE, Session};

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
    Key::Clear,
];

struct Driver {
    app: App,
    now: Millis,
    folder: TempDir,
}

fn seeded(game: GameKind, preset: Option<&str>, settings: &str) -> Request {
    Request { seed: Some(Seed(42)), ..request(game, preset, settings) }
}

fn app(session: Session, start: Route) -> App {
    let errands = Errands::start(&session, || ()).unwrap();
    App::new(Context::new(session, errands, Abilities::FULL), start, USUAL)
}

impl Driver {
    fn new(config: &str, start: impl FnOnce(&Session, &TempDir) -> Route) -> Self {
        let (session, folder) = session(config);
        let start = start(&session, &folder);
        let mut driver = Self { app: app(session, start), now: Millis::ZERO, folder };
        driver.wait(Millis::ZERO);
        driver
    }

    fn home(config: &str) -> Self {
        Self::new(config, |_, _| Route::Title(Request::default()))
    }

    /// A game that has just begun, with no count-in.
    fn playing(request: &Request) -> Self {
        Self::new("[ui]\ncount_in = 0", |session, _| {
            Route::Play(Box::new(session.launch(request).unwrap()))
        })
    }

    fn wait(&mut self, time: Millis) {
        self.now = self.now + time;
        // One errand's screen may send for another.
        for _ in 0..2 {
            self.app.advance(self.now);
            assert!(self.app.context().errands.finish(SAVE_PATIENCE));
        }
        self.app.advance(self.now);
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
        let buffer = self.app.draw().cells;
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
