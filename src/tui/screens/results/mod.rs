//! How a round went, and what to do next.

mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::review::Review;
use super::stats::Stats;
use super::{Context, Go, Play, Screen, Watch, back_key, quit_key, round_details};
use crate::game::{Engine, Game, Millis, Mode};
use crate::history::Past;
use crate::launch::{Error, Launch, Outcome, label};
use crate::report::lines;
use crate::tui::frame::Heading;
use crate::tui::keys::{Binding, Bindings, Key, bind};
use crate::tui::theme::Tone;

/// Keys are ignored for this long, so that a late Enter can't dismiss the results.
const DEAF_FOR: Millis = Millis(600);

enum Subject {
    Played(Box<Outcome>),
    Watched(Box<Past>),
}

pub struct Results {
    subject: Subject,
    details: Vec<String>,
    /// What the round did to the records and the race.
    news: Vec<(String, Tone)>,
    can_practise: bool,
    deaf_until: Option<Millis>,
}

impl Results {
    pub fn played(outcome: Outcome, cx: &Context) -> Self {
        let standing = lines::standing(&outcome).map(|(line, is_record)| match is_record {
            true => (format!("★ {line}"), Tone::Cheer),
            false => (line, Tone::Muted),
        });
        let news = lines::race(&outcome)
            .map(|race| (race, Tone::Accent))
            .into_iter()
            .chain(standing)
            .collect();
        let details = round_details(
            &cx.arcade.player().to_string(),
            &outcome.launch.label,
            outcome.engine.origin(),
        );
        Self::new(Subject::Played(Box::new(outcome)), details, news, cx)
    }

    pub fn watched(past: Past, cx: &Context) -> Self {
        let engine = past.replay.finished();
        let label = label(engine.round(), engine.origin(), &cx.arcade.config);
        let details = round_details(&past.player, &label, engine.origin());
        Self::new(Subject::Watched(Box::new(past)), details, Vec::new(), cx)
    }

    fn new(
        subject: Subject,
        details: Vec<String>,
        news: Vec<(String, Tone)>,
        cx: &Context,
    ) -> Self {
        let results = Self {
            subject,
            details,
            news,
            can_practise: false,
            deaf_until: Some(cx.now + DEAF_FOR),
        };
        Self { can_practise: Review::can_practise(results.engine()), ..results }
    }

    fn engine(&self) -> &Engine {
        match &self.subject {
            Subject::Played(outcome) => &outcome.engine,
            Subject::Watched(past) => past.replay.finished(),
        }
    }

    fn again(&mut self, cx: &mut Context) -> Go {
        match &self.subject {
            Subject::Played(outcome) => play(cx.arcade.again(&outcome.launch), cx),
            Subject::Watched(past) => Go::replace(Watch::new(*past.clone(), cx)),
        }
    }

    fn same_again(&mut self, cx: &mut Context) -> Go {
        match &self.subject {
            Subject::Played(outcome) => play(Ok(outcome.launch.clone()), cx),
            Subject::Watched(_) => Go::Stay,
        }
    }

    fn race(&mut self, cx: &mut Context) -> Go {
        let launch = match &self.subject {
            Subject::Played(outcome) => cx.arcade.rematch(outcome),
            Subject::Watched(past) => cx.arcade.race(&past.replay, &past.player),
        };
        play(launch, cx)
    }
}

/// Puts `launch` in place of the current screen.
pub(super) fn play(launch: Result<Launch, Error>, cx: &mut Context) -> Go {
    cx.attempt(launch.map(|launch| Go::replace(Play::new(launch, cx))))
}

impl Bindings for Results {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let engine = self.engine();
        let was_played = matches!(self.subject, Subject::Played(_));
        let (is_sprint, was_answered) =
            (engine.round().game() == Game::Math, engine.summary().answers > 0);
        let bindings = [
            Some(bind(Key::Enter, if was_played { "again" } else { "watch again" }, Self::again)),
            bind(Key::Char('r'), "same seed", Self::same_again)
                .when(was_played && is_sprint && engine.origin().mode == Mode::Seeded),
            bind(Key::Char('g'), "ghost", Self::race).when(is_sprint && was_answered),
            Some(bind(Key::Char('v'), "review", |results, _| {
                Go::open(Review::new(results.engine().clone()))
            })),
            bind(Key::Char('p'), "practise", |results: &mut Self, cx| {
                play(cx.arcade.practise(results.engine()), cx)
            })
            .when(self.can_practise),
            bind(Key::Char('s'), "stats", |_, cx| Stats::open(cx)).when(was_played),
            Some(back_key()),
            Some(quit_key().minor()),
        ];
        let bindings = bindings.into_iter().flatten();
        bindings
            .map(|binding| if self.deaf_until.is_some() { binding.disabled() } else { binding })
            .collect()
    }
}

impl Screen for Results {
    fn heading(&self, _cx: &Context) -> Heading {
        Heading { title: "results".into(), details: self.details.clone() }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        view::draw(self.engine(), &self.news, area, buffer, cx.theme);
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        self.deaf_until.take_if(|until| *until <= cx.now);
        Go::Stay
    }
}
