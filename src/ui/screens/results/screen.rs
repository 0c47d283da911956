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
use crate::session::Later;
use crate::session::{self, Archive, Plan, can_race, remarks, round_label, today};
use crate::store::{HistoryRow, SaveResult, SavedRound};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::messages::record_line;
use crate::ui::route::{FinishedRound, Go, HelpTopic, Route};
use crate::ui::screen::{Binding, Bindings, Keyed, Screen, back_key, bind, help_key, quit_key};
use crate::ui::theme::Tone;
use crate::ui::widgets::name::NameField;
use crate::ui::widgets::scores::Scores;

/// Keys are ignored for this long, so that a late Enter can't dismiss the results.
const DEAF_FOR: Millis = COUNT_UP;

#[derive(Clone)]
enum Subject {
    Played(Box<FinishedRound>),
    Watched(Box<SavedRound>),
}

impl Subject {
    fn round(&self) -> &Round {
        match self {
            Self::Played(played) => &played.round,
            Self::Watched(saved) => saved.replay.finished(),
        }
    }
}

fn fetch_table(round: &Round, cx: &Context) -> Later<(Vec<HistoryRow>, Date)> {
    let rules = round.game().rules();
    cx.jobs.run(move |profile| (profile.high_scores(&rules).unwrap_or_default(), today()))
}

pub struct Results {
    subject: Subject,
    archive: Archive,
    label: String,
    opened: Millis,
    can_practise: bool,
    is_deaf: bool,
    /// The high scores with this round among them, and the date that they are shown on.
    table: Later<(Vec<HistoryRow>, Date)>,
    signing: Option<NameField>,
    weakest: Later<Option<Skill>>,
    climbed: Option<Climbed>,
}

impl Results {
    pub fn played(played: FinishedRound, archive: Archive, cx: &mut Context) -> Self {
        let rules = played.round.game().rules();
        let stage = played.plan.stage().zip(cx.climb.as_mut());
        let climbed =
            stage.map(|(stage, climb)| Climbed::new(stage, &played.round.summary(), climb));
        let results = Self::new(Subject::Played(played.into()), archive, cx);
        Self { weakest: cx.jobs.run(move |profile| profile.weakest(&rules)), climbed, ..results }
    }

    pub fn watched(saved: SavedRound, archive: Archive, cx: &Context) -> Self {
        Self::new(Subject::Watched(saved.into()), archive, cx)
    }

    fn new(subject: Subject, archive: Archive, cx: &Context) -> Self {
        let round = subject.round();
        Self {
            label: round_label(&cx.config, round),
            can_practise: session::can_practise(round),
            table: fetch_table(round, cx),
            opened: cx.now,
            is_deaf: true,
            signing: None,
            weakest: Later::default(),
            climbed: None,
            subject,
            archive,
        }
    }

    fn table(&self) -> Option<&[HistoryRow]> {
        self.table.get().map(|(table, _)| table.as_slice())
    }

    fn round(&self) -> &Round {
        self.subject.round()
    }

    fn own(&self) -> Option<&FinishedRound> {
        if let Subject::Played(played) = &self.subject { Some(played) } else { None }
    }

    fn saved(&self) -> Option<SaveResult> {
        *self.own()?.saved.get()?
    }

    /// This round's row among the high scores, and its place from 0.
    fn row(&self) -> Option<(usize, &HistoryRow)> {
        self.table()?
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
                && self.table().is_some_and(|table| table.len() > 1))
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
        let placing = remarks::placing(&self.round().summary(), self.saved()?, self.table()?)?;
        Some(if self.is_triumph() {
            (format!("★ {placing}"), Tone::Cheer)
        } else {
            (placing, Tone::Accent)
        })
    }

    /// What the round did to the race and to the player's own records.
    fn news(&self) -> Vec<(String, Tone)> {
        let race =
            self.own().and_then(|played| remarks::race(&played.round, played.plan.ghost.as_ref()));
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
        let Some((plan, skill)) = self.own().map(|played| played.plan.clone()).zip(self.weakest())
        else {
            return Go::Stay;
        };
        Go::Replace(
            cx.fetch(move |profile| Route::play(profile, profile.drill_plan(&plan, skill)?)),
        )
    }

    fn again(&mut self, cx: &mut Context) -> Go {
        match &self.subject {
            Subject::Played(played) => cx.play(Go::Replace, Ok(played.plan.again())),
            Subject::Watched(past) => Go::Replace(Route::Watch(past.clone())),
        }
    }

    fn same_again(&mut self, cx: &mut Context) -> Go {
        let plan = self.own().map(|played| played.plan.same_as(&played.round));
        plan.map_or(Go::Stay, |plan| cx.play(Go::Replace, Ok(plan)))
    }

    fn race(&mut self, cx: &mut Context) -> Go {
        let plan = match &self.subject {
            Subject::Played(played) => played.plan.rematch(&played.round, &cx.player().to_string()),
            Subject::Watched(saved) => Plan::against(&saved.replay, &saved.player),
        };
        cx.play(Go::Replace, plan)
    }

    fn practise(&mut self, cx: &mut Context) -> Go {
        cx.play(Go::Replace, Plan::practice(self.round()))
    }

    fn review(&mut self, _cx: &mut Context) -> Go {
        Go::Open(match &self.subject {
            Subject::Played(played) => Route::Review(played.round.clone().into()),
            Subject::Watched(past) => Route::PastReview(past.clone()),
        })
    }

    fn hand_in(&mut self, cx: &mut Context) -> Go {
        let (archive, subject) = (self.archive.clone(), self.subject.clone());
        cx.jobs.store(move |_| match subject {
            Subject::Played(played) => {
                archive.hand_in_own(&played.round, played.saved.get().copied().flatten())
            }
            Subject::Watched(saved) => archive.hand_in(&saved),
        });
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
            let (round, archive) = (self.round().clone(), self.archive.clone());
            cx.jobs.store(move |profile| {
                let advice = format!("To play as {player}, press p on the title screen.");
                profile.notes.add(match archive.sign(saved.id, &round, &player) {
                    Ok(()) => format!("This game is now {player}'s. {advice}"),
                    Err(why) => format!("Can't sign it: {why}."),
                })
            });
            self.table = fetch_table(self.round(), cx);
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
            is_own && round.kind().asks_questions() && round.origin.mode == Mode::Seeded;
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
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let origin = &self.round().origin;
        if let Subject::Watched(saved) = &self.subject {
            let (played, player) = (when(&saved.played_at), saved.player.clone());
            return Heading::new(
                "Results",
                [self.label.clone(), origin.to_string(), played, player],
            );
        }
        let player = &self.row().map_or(cx.player().to_string(), |(_, row)| row.player.clone());
        let stage = self.own().and_then(|played| played.plan.stage());
        let label = stage.map_or(&self.label, |stage| &stage.name);
        Heading::of_round("Results", player, label, origin)
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let own = self.saved().map(|saved| saved.id);
        ResultsPage {
            round: self.round(),
            headline: self.headline(area.width),
            news: self.news(),
            scores: self.table.get().map(|(table, today)| Scores {
                table,
                own,
                today: *today,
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
