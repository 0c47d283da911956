//! The built-in ladder, and simulated players on it.

mod climbs;
mod stages;
mod teaching;

use super::{Climb, Stage};
use crate::config::ladder;
use crate::engine::{Input, Millis, Seed, Summary};
use crate::games::{AnyGame, Deal, Origin, Round};

pub fn fresh() -> Climb {
    Climb::new(ladder::read(None).unwrap(), &[])
}

pub fn stage(id: &str) -> Stage {
    let mut climb = fresh();
    climb.rungs.swap_remove(climb.find(id).unwrap()).stage
}

/// Plays to the end, taking `think` for each question, and skipping the first `skips`.
pub fn play(mut round: Round, think: Millis, mut skips: usize) -> Round {
    let open = |round: &Round| match round.game() {
        AnyGame::Sprint(sprint) => sprint.question().cloned(),
        AnyGame::Storm(storm) => storm.meteors(round.engine.now()).next().map(|it| it.question),
        _ => None,
    };
    while !round.engine.is_over() {
        let Some(question) = open(&round) else {
            round.engine.update(round.engine.deadline().unwrap(), None);
            continue;
        };
        let input = if skips > 0 { Input::Skip } else { Input::line(&question.answer_text()) };
        skips = skips.saturating_sub(1);
        round.engine.update(round.engine.now() + think, Some(input));
    }
    round
}

/// How a player who never errs does at `stage`.
fn played(stage: &Stage, think: Millis) -> Summary {
    let game = stage.rules.deal(Deal::seeded(Seed(1))).unwrap();
    play(Round::new(Origin::default(), game), think, 0).summary()
}
