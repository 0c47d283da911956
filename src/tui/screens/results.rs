//! How a round went, and what to do next.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::engine::{Ending, Millis, Score};
use crate::games::{Mode, Round, Standing};
use crate::session::{can_practise, can_race, remarks};
use crate::store::Past;
use crate::tui::context::Context;
use crate::tui::frame::{Heading, round_details};
use crate::tui::games::view;
use crate::tui::keys::Key;
use crate::tui::route::{Go, Played, Route};
use crate::tui::screen::{Binding, Bindings, Screen, back_key, bind, quit_key};
use crate::tui::theme::Tone;
use crate::tui::widgets::area::{Rows, middle};
use crate::tui::widgets::text::wrapped;

/// Keys are ignored for this long, so that a late Enter can't dismiss the results.
const DEAF_FOR: Millis = Millis(600);

enum Subject {
    Played(Box<Played>),
    Watched(Box<Past>),
}

pub struct Results {
    subject: Subject,
    details: Vec<String>,
    can_practise: bool,
    deaf_until: Option<Millis>,
}

impl Results {
    pub fn played(played: Played, cx: &Context) -> Self {
        let player = cx.session.known_player().unwrap_or_default().to_string();
        let details = round_details(&player, &played.launch.label, &played.round.origin);
        Self::new(Subject::Played(played.into()), details, cx)
    }

    pub fn watched(past: Past, cx: &Context) -> Self {
        let round = past.replay.finished();
        let details = round_details(
            &past.player,
            &cx.session.label(&round.game().rules(), &round.origin),
            &round.origin,
        );
        Self::new(Subject::Watched(past.into()), details, cx)
    }

    fn new(subject: Subject, details: Vec<String>, cx: &Context) -> Self {
        let results =
            Self { subject, details, can_practise: false, deaf_until: Some(cx.now + DEAF_FOR) };
        Self { can_practise: can_practise(results.round()), ..results }
    }

    fn round(&self) -> &Round {
        match &self.subject {
            Subject::Played(played) => &played.round,
            Subject::Watched(past) => past.replay.finished(),
        }
    }

    /// What the round did to the race and the records.
    fn news(&self) -> Vec<(String, Tone)> {
        let Subject::Played(played) = &self.subject else { return Vec::new() };
        let (round, saved) = (&played.round, played.saved.get().copied().flatten());
        let standing =
            remarks::standing(round, saved).map(|line| match saved.map(|saved| saved.standing) {
                Some(
                    Standing::Counted { best_round: true, .. }
                    | Standing::Counted { fastest_answer: true, .. },
                ) => (format!("★ {line}"), Tone::Cheer),
                _ => (line, Tone::Muted),
            });
        remarks::race(round, played.launch.ghost.as_ref())
            .map(|race| (race, Tone::Accent))
            .into_iter()
            .chain(standing)
            .collect()
    }

    fn again(&mut self, cx: &mut Context) -> Go {
        match &self.subject {
            Subject::Played(played) => {
                let plan = played.launch.plan.clone();
                cx.play(Go::Replace, plan.drill, move |session| session.again(&plan))
            }
            Subject::Watched(past) => Go::Replace(Route::Watch(past.clone())),
        }
    }

    fn same_again(&mut self, _cx: &mut Context) -> Go {
        let Subject::Played(played) = &self.subject else { return Go::Stay };
        Go::Replace(Route::play(played.launch.clone()))
    }

    fn race(&mut self, cx: &mut Context) -> Go {
        let launch = match &self.subject {
            Subject::Played(played) => cx.session.rematch(&played.round, &played.launch.plan),
            Subject::Watched(past) => cx.session.race(&past.replay, &past.player),
        };
        cx.play(Go::Replace, false, |_| launch)
    }
}

impl Bindings for Results {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let round = self.round();
        let was_played = matches!(self.subject, Subject::Played(_));
        let (is_sprint, was_answered) = (can_race(round.kind()), round.was_played());
        let bindings = [
            Some(bind(Key::Enter, if was_played { "again" } else { "watch again" }, Self::again)),
            bind(Key::Char('r'), "same seed", Self::same_again)
                .when(was_played && is_sprint && round.origin.mode == Mode::Seeded),
            bind(Key::Char('g'), "ghost", Self::race).when(is_sprint && was_answered),
            Some(bind(Key::Char('v'), "review", |results: &mut Self, _| {
                Go::Open(Route::Review(results.round().clone().into()))
            })),
            bind(Key::Char('p'), "practise", |results: &mut Self, cx| {
                let launch = cx.session.practise(results.round());
                cx.play(Go::Replace, false, |_| launch)
            })
            .when(self.can_practise),
            bind(Key::Char('s'), "stats", |_, cx| Go::Open(cx.fetch(Route::stats)))
                .when(was_played),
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
        const WIDEST: u16 = 78;
        /// From this height, a row is left under the header.
        const AIRY: u16 = 20;
        let mut rows = Rows(middle(area, WIDEST, area.height));
        rows.top((area.height >= AIRY).into());
        let (area, round, theme, summary) =
            (rows.0, self.round(), cx.theme, self.round().summary());
        let closing = round.closing().into_iter().map(|line| (line, Tone::Plain));
        let style = |tone| {
            if matches!(tone, Tone::Plain | Tone::Cheer) {
                theme.strong(tone)
            } else {
                theme.ink(tone)
            }
        };
        let mut page = view(round).results(&summary, area.width, theme);
        page.text.splice(
            ..0,
            closing
                .chain(self.news())
                .flat_map(|(line, tone)| wrapped(&line, area.width, style(tone))),
        );
        let went_well = summary.ending == Ending::Completed && summary.score > Score::default();
        page.draw(if went_well { Tone::Good } else { Tone::Muted }, area, buffer, theme);
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        self.deaf_until.take_if(|until| *until <= cx.now);
        Go::Stay
    }
}
