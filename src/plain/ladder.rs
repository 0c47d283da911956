//! One stage of the ladder, a line at a time.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use super::console::Console;
use super::play::play_round;
use crate::games::Round;
use crate::games::ladder::{Climb, MOST_STARS, NextRound, Stage, StageResult};
use crate::session::{Plan, Profile};
use crate::stderr::{note, note_all};

/// Plays `round`, which was dealt from the `plan` for `stage`.
pub fn stage(
    profile: &Profile,
    climb: &Climb,
    stage: &Stage,
    plan: &Plan,
    round: Round,
) -> io::Result<ExitCode> {
    let mut console = Console::open()?;
    // Not among the results, where a script would take the example for a question.
    note_all(card(stage));
    let (round, saved) = play_round(&mut console, profile, plan, round)?;
    let summary = round.summary();
    let after = if saved.is_some() { climb.after(stage, &summary) } else { climb.clone() };
    let result = StageResult::of(stage, &summary, climb, &after);
    for line in outcome(&result, saved.is_some()) {
        console.say(&line)?;
    }
    // A script has no line to spare for a question that it didn't expect.
    let is_offered = result.next == NextRound::SmallerStep && io::stdin().is_terminal();
    if is_offered
        && !console.is_closed()
        && let Some(place) = after.place_of(stage)
        && let Ok(step) = Plan::smaller_step(&after.rungs[place], &round.turns())
        && console.confirm("Try a smaller step [yes/no]? ")?
    {
        play_round(&mut console, profile, &step, profile.start(&step).map_err(io::Error::other)?)?;
        note(format!("Back to {} with `reckon ladder {}`.", stage.name, stage.id.word()));
        return Ok(console.status());
    }
    if let Some(line) = onward(stage, &after) {
        note(line);
    }
    Ok(console.status())
}

fn card(stage: &Stage) -> Vec<String> {
    let (lesson, boss) = (&stage.lesson, if stage.is_boss { " (boss)" } else { "" });
    let labels = ["One star", "Two stars", "Three stars"];
    let goals =
        labels.iter().zip(stage.goal.in_words()).map(|(label, goal)| format!("{label}: {goal}."));
    let heading = format!("{}: {}{boss}", stage.world, stage.name);
    itertools::chain!([heading, lesson.idea.clone()], lesson.example_lines(), goals).collect()
}

fn outcome(result: &StageResult, is_kept: bool) -> impl Iterator<Item = String> {
    let lines = [
        Some(format!("Stars: {} of {MOST_STARS}.", result.stars)),
        (!is_kept && result.stars > 0)
            .then(|| "The round was not saved, so no star is kept.".into()),
        result.advice.clone(),
        (!result.opened.is_empty()).then(|| format!("Opened: {}.", result.opened.join(", "))),
        result.promotion.map(|rank| format!("New rank: {}.", rank.name)),
    ];
    lines.into_iter().flatten()
}

/// Where to go from `played`. A storm that was too fast to answer is not saved, so the way past it
/// is spelt out.
fn onward(played: &Stage, climb: &Climb) -> Option<String> {
    let place = climb.current();
    let next = &climb.rungs.get(place)?.stage;
    if next.id != played.id {
        return Some(format!("Next: {} (`{}`).", next.name, next.id.word()));
    }
    if !played.is_optional() {
        return None;
    }
    let past = &climb.rungs.get(place + 1)?.stage;
    Some(format!("A storm may be passed by: {} (`{}`) is open.", past.name, past.id.word()))
}
