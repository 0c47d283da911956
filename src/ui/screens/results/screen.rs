//! What can be done from the results.

use itertools::Itertools;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::climbed::Climbed;
use super::page::{COUNT_UP, ResultsPage};
use crate::coach::Skill;
use crate::engine::Millis;
use crate::export::games::when;
use crate::games::{Mode, Player, Records, Round, Standing};
use crate::session::{self, Byline, can_race, remarks, today};
use crate::store::{HistoryRow, SaveResult, SavedRound};
use crate::ui::context::{Context, record_line};
use crate::ui::frame::Heading;
use crate::ui::jobs::Later;
use crate::ui::keys::Key;
use crate::ui::route::{FinishedRound, Go, HelpTopic, Route};
use crate::ui::screen::{Binding, Bindings, Keyed, Screen, back_key, bind, help_key, quit_key};
use crate::ui::theme::Tone;
use crate::ui::widgets::name::NameField;
use crate::ui::widgets::scores::Scores;

/// Keys are ignored for this long, so that a late Enter can't dismiss the results.
const DEAF_FOR: Millis = COUNT_UP;

enum Subject {
    Played(Box<FinishedRound>),
    Watched(Box<SavedRound>),
}

pub struct Results {
    subject: Subject,
    byline: Byline,
    label: String,
    opened: Millis,
    today: Date,
    can_practise: bool,
    is_deaf: bool,
    /// The high scores with this round among them.
    table: Later<Vec<HistoryRow>>,
    signing: Option<NameField>,
    weakest: Later<Option<Skill>>,
    climbed: Option<Climbed>,
}

impl Results {
    pub fn played(played: FinishedRound, cx: &mut Context) -> Self {
        let (player, label, rules) =
            (cx.player().to_string(), played.launch.label.clone(), played.round.game().rules());
        let stage = played.launch.stage().zip(cx.climb.as_mut());
        let climbed =
            stage.map(|(stage, climb)| Climbed::new(stage, &played.round.summary(), climb));
        let results = Self::new(Subject::Played(played.into()), Byline::now(player), label, cx);
        let weakest =
            cx.jobs.run(move |session| rules.questions().and_then(|_| session.weakest(&rules)));
        Self { weakest, climbed, ..results }
    }

    pub fn watched(past: SavedRound, cx: &Context) -> Self {
        let round = past.replay.finished();
        let (byline, label) =
            (Byline::of(&past), cx.session.label(&round.game().rules(), &round.origin));
        Self::new(Subject::Watched(past.into()), byline, label, cx)
    }

    fn new(subject: Subject, byline: Byline, label: String, cx: &Context) -> Self {
        let (can_practise, table, signing, weakest, climbed) = Default::default();
        let mut results = Self {
            subject,
            byline,
            label,
            opened: cx.now,
            today: today(),
            can_practise,
            is_deaf: true,
            table,
            signing,
            weakest,
            climbed,
        };
        results.can_practise = session::can_practise(results.round());
        results.fetch_table(cx);
        results
    }

    fn fetch_table(&mut self, cx: &Context) {
        let rules = self.round().game().rules();
        self.table = cx.jobs.run(move |session| session.high_scores(&rules).unwrap_or_default());
    }

    fn round(&self) -> &Round {
        match &self.subject {
            Subject::Played(played) => &played.round,
            Subject::Watched(past) => past.replay.finished(),
        }
    }

    fn own(&self) -> Option<&FinishedRound> {
        if let Subject::Played(played) = &self.subject { Some(played) } else { None }
    }

    fn saved(&self) -> Option<SaveResult> {
        *self.own()?.saved.get()?
    }

    /// This round's row among the high scores, and its place from 0.
    fn row(&self) -> Option<(usize, &HistoryRow)> {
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
            || self.climbed.as_ref().is_some_and(Climbed::is_triumph)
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
        if let Some(climbed) = &self.climbed {
            return Some(climbed.headline());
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
        let standing = record_line(self.round(), self.saved()).map(|line| (line, tone));
        let weak = self
            .weakest()
            .map(|skill| (format!("Weak spot: {}. w drills it.", skill.title()), Tone::Near));
        let opened = self.climbed.iter().flat_map(Climbed::opened);
        opened.chain(race).map(|line| (line, Tone::Accent)).chain(standing).chain(weak).collect()
    }

    fn weakest(&self) -> Option<Skill> {
        *self.weakest.get()?
    }

    fn drill(&mut self, cx: &mut Context) -> Go {
        let Some((plan, skill)) =
            self.own().map(|played| played.launch.plan.clone()).zip(self.weakest())
        else {
            return Go::Stay;
        };
        cx.play(Go::Replace, true, move |session| session.drill(&plan, skill))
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

    fn review(&mut self, _cx: &mut Context) -> Go {
        Go::Open(match &self.subject {
            Subject::Played(played) => Route::Review(played.round.clone().into()),
            Subject::Watched(past) => Route::PastReview(past.clone()),
        })
    }

    fn hand_in(&mut self, cx: &mut Context) -> Go {
        let (round, byline) = (self.round().clone(), self.byline.clone());
        let saved = self.own().map(|played| played.saved.clone()).unwrap_or_default();
        cx.store(move |session| session.hand_in(&round, byline, saved.get().copied().flatten()));
        Go::Stay
    }

    fn edit_name(&mut self, edit: impl FnOnce(&mut Option<NameField>)) -> Go {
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
                let advice = format!("To play as {player}, press p on the title screen.");
                session.note(match session.sign(saved.id, &round, &player) {
                    Ok(()) => format!("This game is now {player}'s. {advice}"),
                    Err(why) => format!("Can't sign it: {why}."),
                })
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
        let next = self.climbed.as_ref().and_then(|climbed| climbed.next);
        let is_repeatable =
            is_own && !round.kind().about().is_guessing && round.origin.mode == Mode::Seeded;
        let bindings = [
            next.map(|next| {
                bind(Key::Enter, "next stage", move |_, _| Go::Replace(Route::Stage(next, None)))
            }),
            Some(bind(
                if next.is_some() { Key::Char('a') } else { Key::Enter },
                if is_own { "again" } else { "watch again" },
                Self::again,
            )),
            bind(Key::Char('w'), "drill", Self::drill).when(self.weakest().is_some()),
            bind(Key::Char('n'), "sign", |results: &mut Self, _| {
                results.edit_name(|name| *name = Some(NameField::default()))
            })
            .when(self.can_sign()),
            Some(bind(Key::Char('v'), "review", Self::review)),
            bind(Key::Char('f'), "save", Self::hand_in).when(round.was_played()),
            bind(Key::Char('p'), "practise", Self::practise).when(self.can_practise),
            bind(Key::Char('g'), "ghost", Self::race)
                .when(can_race(round.kind()) && round.was_played() && self.climbed.is_none()),
            bind(Key::Char('r'), "same seed", Self::same_again).when(is_repeatable),
            bind(Key::Char('s'), "stats", |_, cx| Go::Open(cx.fetch(Route::stats)))
                .minor()
                .when(is_own),
            Some(help_key().minor()),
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
        let (Byline { player, played_at }, origin) = (&self.byline, &self.round().origin);
        if self.own().is_none() {
            let details = [self.label.clone(), origin.to_string(), when(played_at), player.clone()];
            return Heading::new("Results", details);
        }
        let player = self.row().map_or(player, |(_, listed)| &listed.player);
        let stage = self.own().and_then(|played| played.launch.stage());
        let label = stage.map_or(&self.label, |stage| &stage.name);
        Heading::of_round("Results", player, label, origin)
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let own = self.saved().map(|saved| saved.id);
        ResultsPage {
            round: self.round(),
            headline: self.headline(area.width),
            news: self.news(),
            scores: self.table.get().map(|table| Scores {
                table,
                own,
                today: self.today,
                theme: cx.theme,
            }),
            stars: self.climbed.as_ref().map(|climbed| climbed.gain.stars),
            is_triumph: self.is_triumph(),
            opened: self.opened,
            look: cx.look(),
        }
        .render(area, buffer);
    }

    fn help(&self, _cx: &Context) -> HelpTopic {
        let text = "A round is among the high scores unless it was paused, drilled or hinted, or its seed was not new to you.";
        HelpTopic { text: text.into(), keys: self.hints() }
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
