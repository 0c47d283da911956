//! The one thing that the results suggest doing next, in both front ends.

use super::plan::Plan;
use super::profile::Profile;
use crate::coach::{Skill, Turn};
use crate::engine::text::counted;
use crate::games::{Mode, Round};
use crate::store::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The worst of the player's weak skills that the round asked.
    Train(Skill),
    /// The round's missed and slow questions. This many were missed.
    Practise(usize),
}

impl NextStep {
    /// It reads the history. Train brings its own misses back, and a stage has its smaller steps.
    pub fn after(round: &Round, profile: &Profile) -> Option<Self> {
        if round.origin.mode == Mode::Train || round.origin.stage.is_some() {
            return None;
        }
        let misses = round.turns().into_iter().filter(Turn::was_missed).count();
        match profile.weak_spot(round) {
            Some(skill) => Some(Self::Train(skill)),
            None => (misses > 0).then_some(Self::Practise(misses)),
        }
    }

    /// Why the step is worth taking, and what taking it does: `Weak spot: carrying.` and `trains it`.
    pub fn words(self) -> (String, &'static str) {
        match self {
            Self::Train(skill) => (format!("Weak spot: {skill}."), "trains it"),
            Self::Practise(misses) => {
                let action = if misses == 1 { "practises it" } else { "practises them" };
                (format!("You missed {}.", counted(misses, "question")), action)
            }
        }
    }

    /// What its key is called.
    pub fn label(self) -> &'static str {
        match self {
            Self::Train(_) => "train the weak spot",
            Self::Practise(_) => "practise the misses",
        }
    }

    /// The step in a sentence or two, with the command that takes it. The round was saved as `id`.
    pub fn with_command(self, id: GameId) -> String {
        let command = match self {
            Self::Train(skill) => format!("train --skill \"{}\"", skill.id()),
            Self::Practise(_) => format!("math --practise {id}"),
        };
        let (reason, action) = self.words();
        format!("{reason} `reckon {command}` {action}.")
    }

    pub fn plan(self, round: &Round) -> Option<Plan> {
        match self {
            Self::Train(skill) => Some(Plan::train_skill(skill)),
            Self::Practise(_) => Plan::practice(round).ok(),
        }
    }
}
