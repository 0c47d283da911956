//! What one round of a stage earned, and where the player goes from it.

use itertools::Itertools;

use super::climb::Climb;
use super::goal::{MOST_STARS, Stars};
use super::rank::LadderRank;
use super::stage::Stage;
use crate::engine::{Ending, Summary};

#[derive(Clone, Debug, PartialEq)]
pub struct StageResult {
    /// What this round earned, which may be less than the stage's best.
    pub stars: Stars,
    /// What one more would have taken, as a sentence.
    pub advice: Option<String>,
    /// The names of the stages that it opened.
    pub opened: Vec<String>,
    /// The player's rank, if this round raised it.
    pub promotion: Option<LadderRank>,
    pub next: NextRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextRound {
    /// The stage at this place on the ladder.
    Stage(usize),
    Again,
    SmallerStep,
}

impl StageResult {
    /// `after` is `before` with the round, or without it if the round was not kept.
    pub fn of(stage: &Stage, round: &Summary, before: &Climb, after: &Climb) -> Self {
        let rungs = before.rungs.iter().zip(&after.rungs);
        let opened = rungs.filter(|(before, after)| after.is_open && !before.is_open);
        let stars = stage.stars(round);
        let is_stuck = after.place_of(stage).is_some_and(|place| after.rungs[place].is_stuck());
        let onward = if stars > 0 || stage.is_optional() { after.next_after(stage) } else { None };
        let next = match onward {
            _ if stars == 0 && is_stuck => NextRound::SmallerStep,
            Some(place) => NextRound::Stage(place),
            None => NextRound::Again,
        };
        Self {
            stars,
            advice: advice(stage, round),
            opened: opened.map(|(_, rung)| rung.stage.name.clone()).collect_vec(),
            promotion: Some(after.rank()).filter(|rank| rank.name != before.rank().name),
            next,
        }
    }
}

fn advice(stage: &Stage, round: &Summary) -> Option<String> {
    const NEXT: [&str; MOST_STARS] = ["A star needs", "Two stars need", "Three stars need"];
    let stars = stage.stars(round);
    let (next, goals) = (NEXT.get(stars)?, stage.goal.in_words());
    let lacking = match stars {
        0 if round.ending == Ending::Abandoned => "the round played to its end".into(),
        1.. if round.paused => format!("{}, with no pause", goals[stars]),
        _ => goals[stars].clone(),
    };
    Some(format!("{next} {lacking}."))
}
