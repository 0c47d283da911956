//! What can be done from the results.

use itertools::Itertools;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use remarks::standing;

use super::page::{COUNT_UP, Page};
use crate::engine::Millis;
use crate::games::{Mode, Player, Records, Round, Standing};
use crate::session::{self, can_race, remarks, today};
use crate::store::{Listed, Past, Saved};
use crate::tui::errands::Later;
use crate::tui::frame::Heading;
use crate::tui::keys::Key;
use crate::tui::route::{Go, Played, Route};
use crate::tui::screen::{Binding, Bindings, back_key, bind, help_key, quit_key};
use crate::tui::screens::{Context, Screen};
use crate::tui::theme::Tone;
use crate::tui::widgets::name::Name;
use crate::tui::widgets::scores::Scores;

/// Keys are ignored for this long, so that a late Enter can't dismiss the results.
const DEAF_FOR: Millis = COUNT_UP;

enum Subject {
    Played(Box<Played>),
    Watched(Box<Past>),
}

pub struct Results {
    subject: Subject,
    player: String,
    label: String,
    opened: Millis,
    today: Date,
    can_practise: bool,
    is_deaf: bool,
    /// The high scores with this round among them.
    table: Later<Vec<Listed>>,
    signing: Option<Name>,
}

impl Results {
    pub fn played(played: Played, cx: &Context) -> Self {
        let (player, label) = (cx.player().to_string(), played.launch.label.clone());
        Self::new(Subject::Played(played.into()), player, label, cx)
    }

    pub fn watched(past: Past, cx: &Context) -> Self {
        let round = past.replay.finished();
        let (player, label) =
            (past.player.clone(), cx.session.label(&round.game().rules(), &round.origin));
        Self::new(Subject::Watched(past.into()), player, label, cx)
    }

    fn new(subject: Subject, player: String, label: String, cx: &Context) -> Self {
        let (can_practise, table, signing) = Default::default();
        let mut results = Self {
            subject,
            player,
            label,
            opened: cx.now,
            today: today(),
            can_practise,
            is_deaf: true,
            table,
            signing,
        };
        results.can_practise = session::can_practise(results.round());
        results.fetch_table(cx);
        results
    }

    fn fetch_table(&mut self, cx: &Context) {
        let rules = self.round().game().rules();
        self.table = cx.errands.run(move |session| session.high_scores(&rules).unwrap_or_default());
    }

    fn round(&self) -> &Round {
        match &self.subject {
            Subject::Played(played) => &played.round,
            Subject::Watched(past) => past.replay.finished(),
        }
    }

    fn own(&self) -> Option<&Played> {
        if let Subject::Played(played) = &self.subject { Some(played) } else { None }
    }

    fn saved(&self) -> Option<Saved> {
        *self.own()?.saved.get()?
    }

    /// This round's row among the high scores, and its place from 0.
    fn row(&self) -> Option<(usize, &Listed)> {
        self.table
            .get()?
            .iter()
            .find_position(|listed| Some(listed.id) == self.saved().map(|saved| saved.id))
    }

    /// Whether it beat the best round here, or the player's own.
    fn is_triumph(&self) -> bool {
        let is_record = matches!(
            self.saved().map(|saved| saved.standing),
            Some(Standing::Counted { best_round: true, before: Records { best: Some(_), .. }, .. })
        );
        is_record
            || (matches!(self.row(), Some((0, _)))
                && self.table.get().is_some_and(|table| table.len() > 1))
    }

    fn can_sign(&self) -> bool {
        self.row().is_some_and(|(_, listed)| listed.player.parse() == Ok(Player::default()))
    }

    fn headline(&self, width: u16) -> Option<(String, Tone)> {
        if let Some(name) = &self.signing {
            return Some((name.after("Sign your name: ", width), Tone::Cheer));
        }
        let placing = remarks::placing(&self.round().summary(), self.saved()?, self.table.get()?)?;
        Some(if self.is_triumph() {
            (format!("★ {placing}"), Tone::Cheer)
        } else {
            (placing, Tone::Accent)
        })
    }

    /// What the round did to the race and to the player's own records.
    fn news(&self) -> Vec<(String, Tone)> {
        let race = self
            .own()
            .and_then(|played| remarks::race(&played.round, played.launch.ghost.as_ref()));
        let tone = match self.saved().map(|saved| saved.standing) {
            Some(Standing::Counted { best_round, fastest_answer, .. })
                if best_round || fastest_answer =>
            {
                Tone::Cheer
            }
            _ => Tone::Muted,
        };
        let standing = standing(self.round(), self.saved()).map(|line| (line, tone));
        race.map(|race| (race, Tone::Accent)).into_iter().chain(standing).collect()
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
        self.own().map_or(Go::Stay, |played| Go::Replace(Route::play(played.launch.clone())))
    }

    fn race(&mut self, cx: &mut Context) -> Go {
        let launch = match &self.subject {
            Subject::Played(played) => cx.session.rematch(&played.round, &played.launch.plan),
            Subject::Watched(past) => cx.session.race(&past.replay, &past.player),
        };
        cx.play(Go::Replace, false, |_| launch)
    }

    fn practise(&mut self, cx: &mut Context) -> Go {
        let launch = cx.session.practise(self.round());
        cx.play(Go::Replace, false, |_| launch)
    }

    fn edit_name(&mut self, edit: impl FnOnce(&mut Option<Name>)) -> Go {
        edit(&mut self.signing);
        Go::Stay
    }

    fn sign(&mut self, cx: &mut Context) -> Go {
        let Some((name, saved)) =
            self.signing.take().zip(self.saved()).filter(|(name, _)| !name.0.is_empty())
        else {
            return Go::Stay;
        };
        let go = name.0.parse::<Player>().map(|player| {
            let round = self.round().clone();
            cx.store(move |session| {
                session
                    .sign(saved.id, &round, &player)
                    .unwrap_or_else(|why| session.note(format!("Can't sign it: {why}.")))
            });
            self.fetch_table(cx);
            Go::Stay
        });
        cx.attempt(go)
    }
}

impl Bindings for Results {
    fn bindings(&self) -> Vec<Binding<Self>> {
        if self.signing.is_some() {
            return vec![
                bind(Key::Enter, "sign", Self::sign),
                bind(Key::Backspace, "erase", |results: &mut Self, _| {
                    results.edit_name(|name| _ = name.as_mut().map(|name| name.0.pop()))
                })
                .minor(),
                bind(Key::Esc, "back", |results: &mut Self, _| {
                    results.edit_name(|name| *name = None)
                }),
            ];
        }
        let (round, is_own) = (self.round(), self.own().is_some());
        let is_repeatable =
            is_own && !round.kind().about().is_guessing && round.origin.mode == Mode::Seeded;
        let bindings = [
            Some(bind(Key::Enter, if is_own { "again" } else { "watch again" }, Self::again)),
            bind(Key::Char('n'), "sign", |results: &mut Self, _| {
                results.edit_name(|name| *name = Some(Name::default()))
            })
            .when(self.can_sign()),
            Some(bind(Key::Char('v'), "review", |results: &mut Self, _| {
                Go::Open(Route::Review(results.round().clone().into()))
            })),
            bind(Key::Char('p'), "practise", Self::practise).when(self.can_practise),
            bind(Key::Char('g'), "ghost", Self::race)
                .when(can_race(round.kind()) && round.was_played()),
            bind(Key::Char('r'), "same seed", Self::same_again).minor().when(is_repeatable),
            bind(Key::Char('s'), "stats", |_, cx| Go::Open(cx.fetch(Route::stats)))
                .minor()
                .when(is_own),
            Some(help_key()),
            Some(back_key()),
            Some(quit_key().minor()),
        ];
        bindings
            .into_iter()
            .flatten()
            .map(|binding| if self.is_deaf { binding.disabled() } else { binding })
            .collect()
    }
}

impl Screen for Results {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let player = self.row().map_or(&self.player, |(_, listed)| &listed.player);
        Heading::of_round("Results", player, &self.label, &self.round().origin)
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let own = self.saved().map(|saved| saved.id);
        Page {
            round: self.round(),
            headline: self.headline(area.width),
            news: self.news(),
            scores: self.table.get().map(|table| Scores {
                table,
                own,
                today: self.today,
                theme: cx.theme,
            }),
            is_triumph: self.is_triumph(),
            opened: self.opened,
            look: cx.look(),
        }
        .render(area, buffer);
    }

    fn is_loading(&self) -> bool {
        self.table.get().is_none()
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        self.edit_name(|name| name.iter_mut().for_each(|name| name.push(c)))
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        self.is_deaf = cx.now < self.opened + DEAF_FOR;
        Go::Stay
    }
}
