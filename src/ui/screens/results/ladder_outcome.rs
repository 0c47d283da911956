//! What a stage or a smaller step came to, in words, and where Enter leads from it.

use itertools::chain;

use super::stage_page::{StageHeadline, StagePage};
use crate::coach::Walkthrough;
use crate::engine::{Millis, Summary};
use crate::games::Round;
use crate::games::ladder::{Climb, MOST_STARS, NextRound, Stage, StageLength, StageResult};
use crate::questions::Notation;
use crate::session::Plan;
use crate::ui::context::Context;
use crate::ui::look::Look;
use crate::ui::route::{FinishedRound, Go, Route};
use crate::ui::theme::Tone;
use crate::ui::widgets::scores::Scores;

/// A round that is at most this many answers short of a star was close.
const CLOSE: usize = 2;

pub struct LadderOutcome {
    pub stage: Stage,
    /// `None` after a smaller step, which earns nothing.
    result: Option<StageResult>,
    summary: Summary,
    /// The last question that was missed, if it can be drawn.
    reminder: Option<Walkthrough>,
    next: Destination,
}

enum Destination {
    /// The card of the stage at this place, and what the way there is called.
    Card(usize, String),
    Again,
    SmallerStep(Box<Plan>),
}

impl LadderOutcome {
    /// Adds a round of a stage to `climb`. `None` for a round that is no part of the ladder.
    pub fn new(
        FinishedRound { plan, round, .. }: &FinishedRound,
        climb: &mut Climb,
    ) -> Option<Self> {
        let stage = plan.stage().or(plan.smaller_step_of())?.clone();
        let (place, summary) = (climb.place_of(&stage)?, round.summary());
        let result = plan.stage().map(|stage| {
            let before = std::mem::replace(climb, climb.after(stage, &summary));
            StageResult::of(stage, &summary, &before, climb)
        });
        let next = match result.as_ref().map(|result| result.next) {
            None => Destination::Card(place, format!("Back to {}", stage.name)),
            Some(NextRound::Stage(next)) => {
                Destination::Card(next, format!("Next: {}", climb.rungs[next].stage.name))
            }
            Some(NextRound::Again) => Destination::Again,
            Some(NextRound::SmallerStep) => Plan::smaller_step(&climb.rungs[place], &round.turns())
                .map_or(Destination::Again, |plan| Destination::SmallerStep(plan.into())),
        };
        Some(Self { reminder: reminder(round, &stage), stage, result, summary, next })
    }

    fn stars(&self) -> usize {
        self.result.as_ref().map_or(0, |result| result.stars)
    }

    /// Other players' scores are shown only beside a star.
    pub fn has_passed(&self) -> bool {
        self.stars() > 0
    }

    pub fn is_triumph(&self) -> bool {
        let is_promoted = self.result.as_ref().is_some_and(|result| result.promotion.is_some());
        self.stars() == MOST_STARS || is_promoted || (self.stage.is_boss && self.has_passed())
    }

    /// What Enter is called in the footer, unless it just plays the stage again.
    pub fn enter_label(&self) -> Option<&'static str> {
        match self.next {
            Destination::Card(..) if self.result.is_none() => Some("back to the stage"),
            Destination::Card(..) => Some("next stage"),
            Destination::SmallerStep(_) => Some("smaller step"),
            Destination::Again => None,
        }
    }

    pub fn go_on(&self, cx: &mut Context) -> Go {
        match &self.next {
            Destination::Card(place, _) => Go::Replace(Route::Stage(*place, None)),
            Destination::Again => cx.play(Go::Replace, Ok(Plan::of_stage(&self.stage, None))),
            Destination::SmallerStep(plan) => cx.play(Go::Replace, Ok(Plan::clone(plan))),
        }
    }

    /// How many were right first time and how many a star needs, where only those were lacking.
    fn way_to_a_star(&self) -> Option<(usize, usize)> {
        let (right, goal) = (self.summary.first_try, self.stage.goal);
        let counts_questions = matches!(goal.length, StageLength::Questions(_));
        (self.result.is_some() && counts_questions && right < goal.least_right())
            .then(|| (right, goal.least_right()))
    }

    fn headline(&self) -> StageHeadline {
        match (&self.result, self.way_to_a_star()) {
            _ if self.has_passed() => StageHeadline::Stars(self.stars()),
            (None, _) if self.summary.correct * 2 > self.summary.attempted => {
                StageHeadline::Praise("Well done!")
            }
            (_, Some((right, needed))) if needed - right <= CLOSE => {
                StageHeadline::Praise("So close!")
            }
            _ => StageHeadline::Praise("Good try!"),
        }
    }

    fn remarks(&self) -> Vec<(String, Tone)> {
        let Summary { first_try, attempted, elapsed, .. } = self.summary;
        let seconds = elapsed.0.div_ceil(1000);
        let figure = match self.has_passed() {
            true => Some(format!("{first_try} of {attempted} right first time, in {seconds} s.")),
            false => (first_try > 0).then(|| format!("{first_try} right first time.")),
        };
        let figure = (figure.unwrap_or_default(), Tone::Plain);
        let Some(StageResult { advice, opened, promotion, .. }) = &self.result else {
            return vec![figure];
        };
        let victory = (self.stage.is_boss && self.has_passed())
            .then(|| format!("You beat {}!", self.stage.name));
        let rank = promotion.map(|rank| format!("New rank: {}!", rank.name));
        let opened = (opened.len() > 1).then(|| format!("Opened {} stages.", opened.len()));
        let advice = match self.way_to_a_star() {
            Some((right @ 1.., needed)) => {
                (format!("{} more wins a star.", needed - right), Tone::Cheer)
            }
            _ => {
                advice.clone().map_or(("Every star!".into(), Tone::Cheer), |it| (it, Tone::Accent))
            }
        };
        let cheers = chain!(victory, rank, opened).map(|cheer| (cheer, Tone::Cheer));
        chain!([figure], cheers, [advice]).collect()
    }

    pub fn page<'a>(
        &'a self,
        scores: Option<Scores<'a>>,
        opened: Millis,
        look: Look<'a>,
    ) -> StagePage<'a> {
        let scores = scores.filter(|scores| scores.table.len() > 1);
        StagePage {
            headline: self.headline(),
            way_to_a_star: self.way_to_a_star(),
            remarks: self.remarks(),
            reminder: if scores.is_none() { self.reminder.as_ref() } else { None },
            scores,
            next: match &self.next {
                Destination::Card(_, way) => way.clone(),
                Destination::Again if self.has_passed() => "Play again".into(),
                Destination::Again => "Try again".into(),
                Destination::SmallerStep(_) => "A smaller step".into(),
            },
            opened,
            look,
        }
    }
}

fn reminder(round: &Round, stage: &Stage) -> Option<Walkthrough> {
    let missed = round.turns().into_iter().rfind(|turn| turn.was_missed())?;
    Some(Walkthrough::new(&missed.question, &stage.lesson.taught, Notation::Typeset))
        .filter(Walkthrough::has_picture)
}
