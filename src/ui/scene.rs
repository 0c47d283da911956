//! A round as it is being played or watched, with what a view needs to draw it.

use std::collections::VecDeque;

use super::look::Look;
use crate::config::Ui;
use crate::engine::{Input, Millis};
use crate::games::ladder::Stage;
use crate::games::{Event, Feat, FormatStars, Ghost, Records, Round, Targets};
use crate::session::Later;

/// No effect lasts long enough to need more.
const EVENTS_KEPT: usize = 24;

pub struct Scene {
    pub round: Round,
    pub targets: Later<Targets>,
    pub ghost: Option<Ghost>,
    /// The stage of the ladder that it is.
    pub stage: Option<Stage>,
    /// Shown until something happens.
    pub remark: Option<String>,
    /// Whether the questions are hidden, as in a pause.
    pub is_covered: bool,
    /// The time left at which a countdown warns.
    pub low_time: Millis,
    /// The greatest feat so far, and when it was done.
    pub feat: Option<(Millis, Feat)>,
    /// The format's stars as they stood before this round, if it has any.
    pub stars_before: Later<Option<FormatStars>>,
    /// When this round last reached a new star, and how many that makes.
    pub new_star: Option<(Millis, usize)>,
    /// The latest, oldest first, on the game's clock.
    events: VecDeque<(Millis, Event)>,
    /// When the round ended and what the time is now, on the caller's clock.
    ended: Option<(Millis, Millis)>,
}

impl Scene {
    pub fn new(round: Round, ui: &Ui) -> Self {
        Self {
            round,
            targets: Later::default(),
            ghost: None,
            stage: None,
            remark: None,
            is_covered: false,
            low_time: Millis::from_seconds(ui.low_time),
            feat: None,
            stars_before: Later::default(),
            new_star: None,
            events: VecDeque::new(),
            ended: None,
        }
    }

    /// As [`crate::engine::Engine::update`].
    pub fn update(&mut self, to: Millis, input: Option<Input>) -> Vec<(Millis, Event)> {
        let events = self.round.engine.update(to, input);
        if let Some(&(at, _)) = events.last() {
            let feat = self.targets.get().and_then(|targets| targets.passed_by(&self.round));
            if feat > self.feat.map(|(_, feat)| feat) {
                self.feat = feat.map(|feat| (at, feat));
            }
            if let Some(FormatStars { marks, won }) = self.stars() {
                let reached = marks.stars(self.round.summary().score);
                if reached > won {
                    self.new_star = Some((at, reached));
                }
            }
            self.remark = None;
            self.events.extend(events.iter().cloned());
            self.events.drain(..self.events.len().saturating_sub(EVENTS_KEPT));
        }
        if self.round.engine.is_over() {
            self.ended = Some((self.ended.map_or(to, |(ended, _)| ended), to));
        }
        events
    }

    /// The latest first.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (Millis, &Event)> {
        self.events.iter().rev().map(|(at, event)| (*at, event))
    }

    pub fn entry(&self) -> &str {
        self.round.engine.entry()
    }

    /// The records to beat. A round that can set none has none.
    pub fn records(&self) -> Records {
        match self.targets.get() {
            Some(targets) if targets.are_open_to(&self.round) => targets.records,
            _ => Records::default(),
        }
    }

    /// The format's stars with those that this round has reached, for as long as it can win any.
    pub fn stars(&self) -> Option<FormatStars> {
        let before = (*self.stars_before.get()?)?;
        let won = self.new_star.map_or(before.won, |(_, won)| won);
        self.targets.get()?.are_open_to(&self.round).then_some(FormatStars { won, ..before })
    }

    /// What there is to cheer within the last `length` of time, and when it was done.
    pub fn cheer(&self, length: Millis, look: Look) -> Option<(Millis, String)> {
        let star = self.new_star.map(|(at, won)| (at, format!("Star {won} of 3!")));
        let feat = self.feat.map(|(at, feat)| (at, hail(feat).into()));
        [star, feat].into_iter().flatten().find(|&(at, _)| look.lasts(at, length))
    }

    pub fn boss(&self) -> Option<&Stage> {
        self.stage.as_ref().filter(|stage| stage.is_boss)
    }

    /// How long the round has been over.
    pub fn since_the_end(&self) -> Millis {
        self.ended.map(|(ended, now)| now - ended).unwrap_or_default()
    }

    /// `look` on the game's clock, which here runs on past the end so that effects can finish.
    pub fn look<'a>(&self, look: Look<'a>) -> Look<'a> {
        look.at(self.round.engine.now() + self.since_the_end(), !self.is_covered)
    }
}

fn hail(feat: Feat) -> &'static str {
    match feat {
        Feat::OwnBest => "Your best yet!",
        Feat::HighScore => "New high score!",
    }
}
