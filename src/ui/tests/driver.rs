//! Pressing keys, letting time pass, and reading the screen.

use std::sync::Arc;

use itertools::Itertools;
use ratatui::layout::Size;
use tempfile::TempDir;

use crate::config::Config;
use crate::engine::{Millis, Seed};
use crate::games::{AnyGame, GameKind, Round};
use crate::questions::Question;
use crate::session::tests::{request, session};
use crate::session::{BrowserProfiles, Jobs, Request, SAVE_PATIENCE, Session};
use crate::store::History;
use crate::ui::abilities::Abilities;
use crate::ui::access::{Access, Computer};
use crate::ui::app::App;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::messages::ExitText;
use crate::ui::route::Route;
use crate::web::WebServer;

pub const USUAL: Size = Size::new(80, 24);
pub const SMALLEST: Size = Size::new(40, 12);

/// Further lines are in `[ui]` too.
pub const AT_ONCE: &str = "[ui]\ncount_in = 0\n";

pub const NAMED: [Key; 15] = [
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
    Key::Ctrl('d'),
    Key::Ctrl('n'),
    Key::Ctrl('r'),
];

pub struct Driver {
    pub app: App,
    pub session: Session,
    pub now: Millis,
    pub folder: TempDir,
}

pub fn seeded(game: GameKind, preset: Option<&str>, settings: &str) -> Request {
    Request { seed: Some(Seed(42)), ..request(game, preset, settings) }
}

pub fn title(_: &Session) -> Route {
    Route::Title(Request::default())
}

pub fn play(request: &Request) -> impl FnOnce(&Session) -> Route {
    |session| Route::play(&session.profile, session.plan(request).unwrap()).unwrap()
}

pub fn history(folder: &TempDir) -> History {
    History::in_folder(Some(folder.path().into()))
}

pub fn app(session: &Session, start: Route) -> App {
    let Session { profile, archive, players } = session.waiting(Jobs::PATIENCE);
    let jobs = Jobs::start(profile, || ()).unwrap();
    let variable = |name: &str| (name == "COLORTERM").then(|| "truecolor".into());
    let abilities = Abilities::read(variable);
    let shared = session.clone();
    let make_web = Arc::new(move |class| WebServer::idle(BrowserProfiles::new(&shared, class)));
    let access = Access::Computer(Computer { archive, players, make_web }.into());
    App::new(Context::new(jobs, abilities), access, start, USUAL)
}

impl Driver {
    pub fn new(config: &str, start: impl FnOnce(&Session, &TempDir) -> Route) -> Self {
        let (session, folder) = session(config);
        let start = start(&session, &folder);
        let mut driver = Self { app: app(&session, start), session, now: Millis::ZERO, folder };
        driver.wait(Millis::ZERO);
        driver
    }

    pub fn title(config: &str) -> Self {
        Self::new(config, |session, _| title(session))
    }

    /// A game that has just begun, with no count-in.
    pub fn playing(request: &Request) -> Self {
        Self::new(AT_ONCE, |session, _| play(request)(session))
    }

    pub fn sprint(settings: &str) -> Self {
        Self::playing(&seeded(GameKind::Sprint, None, settings))
    }

    /// Quits as Ctrl-C does, and gives what is left in the terminal.
    pub fn quit(&mut self) -> ExitText {
        let spare = app(&self.session, title(self.session()));
        let cx = std::mem::replace(&mut self.app, spare).close(self.now);
        assert!(cx.jobs.has_stored_all(SAVE_PATIENCE));
        cx.into_exit_text()
    }

    /// Quits, and starts again with the same files. `player` is given as `--player` gives it.
    pub fn sit_again(
        &mut self,
        player: Option<&str>,
        start: impl FnOnce(&Session) -> Route,
    ) -> &mut Self {
        self.quit();
        let (config, named) = (
            Config::clone(&self.session().profile.config),
            player.map(|name| name.parse().unwrap()),
        );
        let session = Session::new(config, history(&self.folder), named, true);
        let start = start(&session);
        (self.app, self.now, self.session) = (app(&session, start), Millis::ZERO, session);
        self.wait(Millis::ZERO);
        self
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn wait(&mut self, time: Millis) {
        self.now = self.now + time;
        // One job's screen may send for another.
        for _ in 0..2 {
            self.app.advance(self.now);
            assert!(self.app.context().jobs.finish(SAVE_PATIENCE));
        }
        self.app.advance(self.now);
    }

    /// Plays steps parted by spaces: a key's name, `+MILLIS` to wait, `hit` to hand in a right
    /// answer, or else text to type.
    pub fn keys(&mut self, steps: &str) -> &mut Self {
        for step in steps.split_whitespace() {
            let wait = step.strip_prefix('+').and_then(|time| time.parse().ok());
            match (NAMED.into_iter().find(|key| key.name() == step), wait) {
                (Some(key), _) => self.app.press(key),
                (_, Some(time)) => self.wait(Millis(time)),
                _ if step == "hit" => self.hit(),
                _ => {
                    for c in step.chars() {
                        self.app.press(Key::Char(c));
                    }
                }
            }
            self.wait(Millis::ZERO);
        }
        self
    }

    /// Answers the open question or the lowest meteor, if there is one.
    pub fn hit(&mut self) {
        if let Some(answer) = self.questions().first().map(Question::answer_text) {
            for key in answer.chars().map(Key::Char).chain([Key::Enter]) {
                self.app.press(key);
            }
        }
    }

    /// The questions that the rules say are there to be answered.
    pub fn questions(&self) -> Vec<Question> {
        match self.app.round_in_play().map(|round| (round.game(), round.engine.now())) {
            Some((AnyGame::Sprint(sprint), _)) => sprint.question().into_iter().cloned().collect(),
            Some((AnyGame::Storm(storm), now)) => {
                storm.meteors(now).map(|meteor| meteor.question).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn round(&self) -> &Round {
        self.app.round_in_play().unwrap()
    }

    /// How long the event loop would sleep, having painted.
    pub fn sleep(&self) -> Option<Millis> {
        self.app.draw();
        self.app.next_change().map(|at| at - self.now)
    }

    /// Does as the event loop does for `time` with no keys, and gives each picture painted.
    pub fn frames(&mut self, time: Millis) -> Vec<String> {
        let (end, mut frames) = (self.now + time, vec![self.text()]);
        while let Some(at) = self.app.next_change().filter(|&at| at <= end) {
            assert!(at > self.now, "the loop would spin on\n{}", self.text());
            self.wait(at - self.now);
            frames.push(self.text());
        }
        self.wait(end - self.now);
        frames
    }

    pub fn text(&self) -> String {
        let buffer = self.app.draw().cells;
        let rows = buffer
            .area
            .rows()
            .map(|row| row.positions().map(|spot| buffer[spot].symbol()).join(""));
        rows.map(|row| row.trim_end().to_string()).join("\n")
    }

    #[track_caller]
    pub fn shows(&mut self, expected: &str) -> &mut Self {
        assert!(has(&self.text(), expected), "no {expected:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, unexpected: &str) -> &mut Self {
        assert!(!has(&self.text(), unexpected), "{unexpected:?} in\n{}", self.text());
        self
    }
}

/// Whether `words` are in `picture`, however they are spaced.
pub fn has(picture: &str, words: &str) -> bool {
    picture.split_whitespace().join(" ").contains(words)
}
