//! What can be done from the results.

use itertools::{Itertools, chain};
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::ladder_outcome::LadderOutcome;
use super::page::{COUNT_UP, ResultsPage};
use super::test_page::TestPage;
use super::train_page::TrainPage;
use crate::coach::TrainLength;
use crate::engine::Millis;
use crate::export::games::when;
use crate::games::ladder::TrainResult;
use crate::games::{FormatStars, Mode, Player, Records, Round, Standing};
use crate::session::Later;
use crate::session::remarks::TrainReport;
use crate::session::{Archive, NextStep, Plan, can_race, remarks, round_label, today};
use crate::store::{HistoryRow, SaveResult, SavedRound};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::messages::record_line;
use crate::ui::route::{FinishedRound, Go, HelpTopic, Route, StatsTab};
use crate::ui::screen::{Binding, Bindings, Keyed, Screen, bind, erasing_keys, leaving_keys};
use crate::ui::screens::format;
use crate::ui::sound::Sound;
use crate::ui::theme::Tone;
use crate::ui::widgets::effects::Confetti;
use crate::ui::widgets::name::NameField;
use crate::ui::widgets::scores::Scores;

/// Keys are ignored for this long, so that a late Enter can't dismiss the results.
const KEYS_IGNORED_FOR: Millis = COUNT_UP;
const CONFETTI: Millis = Millis(1100);

#[derive(Clone)]
enum ShownRound {
    Played(Box<FinishedRound>),
    Watched(Box<SavedRound>),
}

impl ShownRound {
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
    shown: ShownRound,
    /// `None` for a player who may reach no file.
    archive: Option<Archive>,
    label: String,
    opened: Millis,
    /// For a round of Train.
    report: Option<TrainReport>,
    train_result: Later<Option<TrainResult>>,
    ignores_keys: bool,
    /// Train's usual length when the round was played.
    train_length: TrainLength,
    /// The high scores with this round among them, and the date that they are shown on.
    table: Later<(Vec<HistoryRow>, Date)>,
    signing: Option<NameField>,
    /// What to say of the stars that it won, and what to do next.
    advice: Later<(Option<String>, Option<NextStep>)>,
    /// The format's stars before this round, if the round could win any.
    stars_before: Later<Option<FormatStars>>,
    has_sounded: bool,
    /// For a stage, or a smaller step.
    ladder: Option<LadderOutcome>,
}

impl Results {
    pub fn played(played: FinishedRound, archive: Option<Archive>, cx: &mut Context) -> Self {
        let (rules, saved) = (played.round.game().rules(), played.saved.clone());
        let stars_before =
            cx.jobs.run(move |profile| profile.stars_before(&rules, (*saved.get()?)?));
        let round = played.round.clone();
        let ladder = cx.climb.as_mut().and_then(|climb| LadderOutcome::new(&played, climb));
        let (mut train_result, mut advice, saved) =
            (Later::default(), Later::default(), played.saved.clone());
        let is_train = round.origin.mode == Mode::Train;
        if is_train {
            let round = round.clone();
            train_result = cx.jobs.run(move |profile| profile.train_result(&round));
        }
        if ladder.is_none() {
            // The round's own saving is ahead of this in the queue.
            advice = cx.jobs.run(move |profile| {
                let saved = saved.get().copied().flatten();
                (
                    saved.and_then(|saved| profile.stars_won(saved.id)),
                    if is_train { None } else { NextStep::after(&round, profile) },
                )
            });
        }
        // The high scores are sent for last, so that all of this has come when they have.
        let shown = ShownRound::Played(played.into());
        Self { ladder, train_result, advice, stars_before, ..Self::new(shown, archive, cx) }
    }

    pub fn watched(saved: SavedRound, archive: Option<Archive>, cx: &Context) -> Self {
        Self::new(ShownRound::Watched(saved.into()), archive, cx)
    }

    fn new(shown: ShownRound, archive: Option<Archive>, cx: &Context) -> Self {
        let round = shown.round();
        Self {
            label: round_label(&cx.config, round),
            report: (round.origin.mode == Mode::Train).then(|| TrainReport::of(round)),
            train_result: Later::default(),
            table: fetch_table(round, cx),
            opened: cx.now,
            ignores_keys: true,
            train_length: cx.config.train.length(),
            signing: None,
            advice: Later::default(),
            stars_before: Later::default(),
            has_sounded: false,
            ladder: None,
            shown,
            archive,
        }
    }

    /// The high scores, unless they would discourage: a child who has failed a stage doesn't need
    /// to see who has passed it.
    fn table(&self) -> Option<&[HistoryRow]> {
        let is_shown = match &self.ladder {
            Some(outcome) => outcome.has_passed(),
            None => self.round().origin.stage.is_none(),
        };
        if is_shown { self.table.get().map(|(table, _)| table.as_slice()) } else { None }
    }

    fn round(&self) -> &Round {
        self.shown.round()
    }

    fn own(&self) -> Option<&FinishedRound> {
        if let ShownRound::Played(played) = &self.shown { Some(played) } else { None }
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
        if let Some(outcome) = &self.ladder {
            return outcome.is_triumph();
        }
        if self.report.is_some() {
            return self.train_result().is_some_and(|result| !result.won.is_empty());
        }
        let is_record = matches!(
            self.saved().map(|saved| saved.standing),
            Some(Standing::Counted { best_round: true, before: Records { best: Some(_), .. }, .. })
        );
        is_record
            || (matches!(self.row(), Some((0, _)))
                && self.table().is_some_and(|table| table.len() > 1))
    }

    /// What the round did for the format's stars, and whether it won one.
    fn star_remark(&self) -> Option<(String, bool)> {
        Some((*self.stars_before.get()?)?.remark(self.round().summary().score))
    }

    fn has_won_a_star(&self) -> bool {
        self.star_remark().is_some_and(|(_, is_new)| is_new)
    }

    fn sound(&self) -> Option<Sound> {
        let is_for_stars = self.ladder.is_some() || self.report.is_some();
        if self.is_triumph() && !is_for_stars {
            return Some(Sound::Record);
        }
        (self.is_triumph() || self.has_won_a_star()).then_some(Sound::Star)
    }

    fn can_sign(&self) -> bool {
        self.row().is_some_and(|(_, listed)| listed.player.parse() == Ok(Player::default()))
    }

    fn name_prompt(&self, width: u16) -> Option<(String, Tone)> {
        Some((self.signing.as_ref()?.after("Sign your name: ", width), Tone::Cheer))
    }

    fn placing(&self) -> Option<(String, Tone)> {
        let (saved, table) = (self.saved()?, self.table()?);
        let placing = match self.archive {
            Some(_) => remarks::placing(&self.round().summary(), saved, table)?,
            None => remarks::own_placing(saved, table)?,
        };
        Some(if self.is_triumph() {
            (format!("★ {placing}"), Tone::Cheer)
        } else {
            (placing, Tone::Accent)
        })
    }

    /// What the round came to among the high scores, against a ghost and in the player's own
    /// records, and then what to work on.
    fn remarks(&self, width: u16, cx: &Context) -> Vec<(String, Tone)> {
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
        let standing = match self.placing_tells_the_record() {
            true => None,
            false => record_line(self.round(), self.saved()).map(|line| (line, tone)),
        };
        let stars = self.ladder_stars().map(|text| (text.into(), Tone::Muted));
        let next = self.next_step().map(|step| {
            let (reason, action) = step.words();
            (
                format!("{reason}{}", cx.taps.wording(format!(" t {action}."), String::new())),
                Tone::Near,
            )
        });
        let first = self.name_prompt(width).or_else(|| self.placing());
        let target = remarks::target(self.round(), self.saved(), cx.preferences.in_force());
        let aims = chain(target, self.star_remark())
            .map(|(line, is_won)| (line, if is_won { Tone::Cheer } else { Tone::Near }));
        chain!(first, aims, race.map(|line| (line, Tone::Accent)), standing, next, stars).collect()
    }

    /// Where every high score is the player's own, their place says how they did against their
    /// record. It doesn't tell of a record for one answer.
    fn placing_tells_the_record(&self) -> bool {
        let (Some((_, own)), Some(table)) = (self.row(), self.table()) else { return false };
        let is_for_one_answer = matches!(
            self.saved().map(|saved| saved.standing),
            Some(Standing::Counted { best_round: false, fastest_answer: true, .. })
        );
        !is_for_one_answer && table.iter().all(|listed| listed.player == own.player)
    }

    fn ladder_stars(&self) -> Option<&str> {
        self.advice.get()?.0.as_deref()
    }

    fn train_result(&self) -> Option<&TrainResult> {
        self.train_result.get()?.as_ref()
    }

    fn next_step(&self) -> Option<NextStep> {
        self.advice.get()?.1
    }

    fn take_next_step(&mut self, cx: &mut Context) -> Go {
        let plan = self.next_step().and_then(|step| step.plan(self.round()));
        plan.map_or(Go::Stay, |plan| cx.play(Go::Replace, Ok(plan)))
    }

    fn again(&mut self, cx: &mut Context) -> Go {
        match &self.shown {
            ShownRound::Played(played) => {
                let length = cx.config.train.length();
                let plan = format::again(&played.plan, cx);
                cx.play(Go::Replace, plan.map(|it| it.with_train_length(self.train_length, length)))
            }
            ShownRound::Watched(past) => Go::Replace(Route::Watch(past.clone())),
        }
    }

    fn same_again(&mut self, cx: &mut Context) -> Go {
        let plan = self.own().map(|played| played.plan.same_as(&played.round));
        plan.map_or(Go::Stay, |plan| cx.play(Go::Replace, Ok(plan)))
    }

    fn race(&mut self, cx: &mut Context) -> Go {
        let plan = match &self.shown {
            ShownRound::Played(played) => {
                played.plan.rematch(&played.round, &cx.player().to_string())
            }
            ShownRound::Watched(saved) => Plan::against(&saved.replay, &saved.player),
        };
        cx.play(Go::Replace, plan)
    }

    fn review(&mut self, _cx: &mut Context) -> Go {
        Go::Open(match &self.shown {
            ShownRound::Played(played) => Route::Review(played.round.clone().into()),
            ShownRound::Watched(past) => Route::PastReview(past.clone()),
        })
    }

    /// After Train or a stage they open on progress, and after any other round on its scores.
    fn stats(&mut self, cx: &mut Context) -> Go {
        if self.report.is_some() || self.ladder.is_some() {
            return Go::Open(cx.fetch(Route::stats));
        }
        let key = self.round().game().rules().key();
        Go::Open(cx.fetch(move |profile| Route::stats_under(profile, Some(&key), StatsTab::Scores)))
    }

    fn hand_in(&mut self, cx: &mut Context) -> Go {
        let (Some(archive), shown) = (self.archive.clone(), self.shown.clone()) else {
            return Go::Stay;
        };
        cx.jobs.store(move |_| match shown {
            ShownRound::Played(played) => {
                archive.hand_in_own(&played.round, played.saved.get().copied().flatten())
            }
            ShownRound::Watched(saved) => archive.hand_in(&saved),
        });
        Go::Stay
    }

    fn edit_name(&mut self, edit: impl FnOnce(&mut NameField)) -> Go {
        if let Some(name) = &mut self.signing {
            edit(name);
        }
        Go::Stay
    }

    fn set_signing(&mut self, is_signing: bool) -> Go {
        self.signing = is_signing.then(NameField::default);
        Go::Stay
    }

    fn sign(&mut self, cx: &mut Context) -> Go {
        let (Some(name), Some(saved), Some(archive)) =
            (self.signing.take(), self.saved(), self.archive.clone())
        else {
            return Go::Stay;
        };
        let player = match name.0.parse::<Player>() {
            Ok(player) => player,
            Err(_) if name.0.is_empty() => return Go::Stay,
            Err(why) => return cx.attempt(Err(why)),
        };
        let round = self.round().clone();
        cx.jobs.store(move |profile| {
            let advice = format!("To play as {player}, press p on the title screen.");
            profile.notes.add(match archive.sign(saved.id, &round, &player) {
                Ok(()) => format!("This game is now {player}'s. {advice}"),
                Err(why) => format!("Can't sign it: {why}."),
            })
        });
        self.table = fetch_table(self.round(), cx);
        Go::Stay
    }
}

impl Bindings for Results {
    fn bindings(&self) -> Vec<Binding<Self>> {
        if self.signing.is_some() {
            let [erase, clear] = erasing_keys(|results: &mut Self, change, _| {
                results.edit_name(|name| change(&mut name.0))
            });
            return vec![
                bind(Key::Enter, "sign", Self::sign),
                erase,
                clear,
                bind(Key::Esc, "back", |results: &mut Self, _| results.set_signing(false)),
            ];
        }
        let (round, is_own) = (self.round(), self.own().is_some());
        let is_ladder = self.ladder.is_some();
        let onward = self.ladder.as_ref().and_then(LadderOutcome::enter_label);
        let is_repeatable =
            is_own && round.kind().asks_questions() && round.origin.mode == Mode::Seeded;
        let go_on = |results: &mut Self, cx: &mut Context| {
            results.ladder.as_ref().map_or(Go::Stay, |outcome| outcome.go_on(cx))
        };
        let again = if is_own { "again" } else { "watch again" };
        let mut bindings = match onward {
            Some(label) => {
                vec![
                    bind(Key::Enter, label, go_on),
                    bind(Key::Char('a'), again, Self::again).minor(),
                ]
            }
            None => vec![bind(Key::Enter, again, Self::again)],
        };
        let can_be_raced = can_race(round.kind()) && round.was_played() && !is_ladder;
        let same = bind(Key::Char('r'), "same questions", Self::same_again);
        bindings.extend(same.minor_unless(!is_ladder).when(is_repeatable));
        bindings.push(bind(Key::Char('v'), "review", Self::review));
        let race = bind(Key::Char('g'), "ghost", Self::race);
        bindings.extend(race.minor_unless(self.report.is_none()).when(can_be_raced));

        // These are left to the help.
        let others = [
            self.next_step().map(|step| bind(Key::Char('t'), step.label(), Self::take_next_step)),
            bind(Key::Char('n'), "sign your name", |results: &mut Self, _| {
                results.set_signing(true)
            })
            .when(self.can_sign()),
            bind(Key::Char('f'), "save as a file", Self::hand_in)
                .when(round.was_played() && self.archive.is_some()),
            bind(Key::Char('s'), "stats", Self::stats).when(is_own),
        ];
        bindings.extend(others.into_iter().flatten().map(Binding::minor));
        bindings.extend(leaving_keys());
        bindings
            .into_iter()
            .map(|binding| if self.ignores_keys { binding.disabled() } else { binding })
            .collect()
    }
}

impl Screen for Results {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let origin = &self.round().origin;
        if let ShownRound::Watched(saved) = &self.shown {
            let (played, player) = (when(&saved.played_at), saved.player.clone());
            return Heading::new(
                "Results",
                [self.label.clone(), origin.to_string(), played, player],
            );
        }
        let player = &self.row().map_or(cx.player().to_string(), |(_, row)| row.player.clone());
        match &self.ladder {
            Some(outcome) => Heading::of_player("Results", player, [outcome.stage.name.clone()]),
            None if self.report.is_some() => {
                Heading::of_player("Train", player, [self.label.clone()])
            }
            None => Heading::of_round("Results", player, &self.label, origin),
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (look, opened, is_triumph) =
            (cx.look(), self.opened, self.is_triumph() || self.has_won_a_star());
        if is_triumph && let Some(progress) = look.effect(opened, CONFETTI) {
            Confetti { progress, theme: cx.theme }.render(area, buffer);
        }
        if let Some(report) = &self.report {
            let (summary, result) = (self.round().summary(), self.train_result());
            if let Some(breakdown) = &report.breakdown {
                let (stars, theme) = (self.ladder_stars(), cx.theme);
                return TestPage { summary, report, breakdown, stars, theme }.render(area, buffer);
            }
            return TrainPage { summary, report, result, opened, look }.render(area, buffer);
        }
        let own = self.saved().map(|saved| saved.id);
        let scores = (self.table().zip(self.table.get())).map(|(table, &(_, today))| Scores {
            table,
            own,
            today,
            theme: cx.theme,
        });
        if let Some(outcome) = &self.ladder {
            let mut page = outcome.page(scores, opened, look);
            page.remarks.extend(self.name_prompt(area.width));
            return page.render(area, buffer);
        }
        ResultsPage {
            round: self.round(),
            remarks: self.remarks(area.width, cx),
            scores,
            scores_note: self.can_sign().then(|| "n signs your name".into()),
            is_triumph,
            opened,
            look,
        }
        .render(area, buffer);
    }

    fn help(&self, _cx: &Context) -> HelpTopic {
        let text = "A round is among the high scores unless it was paused, drilled or hinted, or its seed was not new to you.";
        HelpTopic { text: text.into(), keys: self.hints() }
    }

    fn spoken(&self, _cx: &Context) -> Vec<String> {
        let report = self.report.as_ref().and_then(TrainReport::text);
        let map = self.train_result().map(TrainResult::sentences).unwrap_or_default();
        chain!(self.round().closing(), map, report).collect()
    }

    fn follows_config(&self) -> bool {
        true
    }

    fn is_loading(&self) -> bool {
        self.table.get().is_none()
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        self.edit_name(|name| name.push(c))
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        if !self.is_loading() && !self.has_sounded {
            self.has_sounded = true;
            if let Some(sound) = self.sound() {
                cx.messages.sounds.add(sound);
            }
        }
        self.ignores_keys = cx.now < self.opened + KEYS_IGNORED_FOR;
        Go::Stay
    }
}
