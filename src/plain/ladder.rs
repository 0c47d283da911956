//! One stage of the ladder, a line at a time.

use std::io;
use std::process::ExitCode;

use super::console::Console;
use super::play::play_round;
use crate::games::Round;
use crate::games::ladder::{Climb, Gain, MOST_STARS, Stage};
use crate::questions::Notation;
use crate::session::{Plan, Profile};
use crate::stderr::note;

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
    card(stage).iter().for_each(note);
    let (round, saved) = play_round(&mut console, profile, plan, round)?;
    let summary = round.summary();
    let after = saved.map_or_else(|| climb.clone(), |_| climb.after(stage, &summary));
    let gain = Gain::of(stage, &summary, climb, &after);
    outcome(&gain, saved.is_some()).try_for_each(|line| console.say(&line))?;
    onward(stage, &after).inspect(|line| note(line));
    Ok(console.status())
}

fn card(stage: &Stage) -> Vec<String> {
    let (card, boss) = (stage.card(Notation::Ascii), if stage.is_boss { " (boss)" } else { "" });
    let example = card.example.iter().enumerate().map(|(index, line)| match index {
        0 => format!("Example: {line}"),
        _ => format!("  {line}"),
    });
    let labels = ["One star", "Two stars", "Three stars"];
    let goals = labels.iter().zip(&card.goals).map(|(label, goal)| format!("{label}: {goal}."));
    let heading = format!("{}: {}{boss}", stage.world, stage.name);
    itertools::chain!([heading, card.idea.clone()], example, goals).collect()
}

fn outcome(gain: &Gain, is_kept: bool) -> impl Iterator<Item = String> {
    let lines = [
        Some(format!("Stars: {} of {MOST_STARS}.", gain.stars)),
        (!is_kept && gain.stars > 0).then(|| "The round was not saved, so no star is kept.".into()),
        gain.advice.clone(),
        (!gain.opened.is_empty()).then(|| format!("Opened: {}.", gain.opened.join(", "))),
        gain.promotion.map(|rank| format!("New rank: {}.", rank.name)),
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
    let past = &climb.rungs.get(place + 1).filter(|_| played.is_optional())?.stage;
    Some(format!("A storm may be passed by: {} (`{}`) is open.", past.name, past.id.word()))
}
