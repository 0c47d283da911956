//! What is said after a round, in the same words in both front ends.

use itertools::Itertools;

use super::command;
use crate::games::{Ghost, Mode, Round, Standing};
use crate::store::Saved;

/// What a round did to the records.
pub fn standing(round: &Round, saved: Option<Saved>) -> Option<String> {
    let summary = round.summary();
    let (before, best_round, fastest_answer) = match saved?.standing {
        Standing::Barred(why) => return Some(format!("No record: {}.", why.reason(&summary))),
        Standing::Counted { before, best_round, fastest_answer } => {
            (before, best_round, fastest_answer)
        }
    };
    let old = before.best.map(|best| round.kind().result(&best));
    Some(match (best_round, old, summary.fastest.filter(|_| fastest_answer)) {
        (true, Some(old), _) => format!("New record! The old one was {old}."),
        (true, None, _) => "New record!".into(),
        (false, _, Some(time)) => format!("New record for one answer: {time} s!"),
        (false, old, None) => format!("Record to beat: {}.", old?),
    })
}

/// How to have the same round again.
pub fn repeat(round: &Round, saved: Option<Saved>) -> Option<String> {
    let seed = (round.origin.mode == Mode::Seeded).then(|| format!("Seed {}.", round.origin.seed));
    let what = if round.kind().about().is_guessing { "this game" } else { "these questions" };
    let command = command::repeating(round, saved.map(|saved| saved.id));
    let command = command.map(|command| format!("Play {what} again: {command}"));
    Some(seed.into_iter().chain(command).join(" ")).filter(|line| !line.is_empty())
}

/// How a race against a ghost ended.
pub fn race(round: &Round, ghost: Option<&Ghost>) -> Option<String> {
    Some(format!("Against {}'s ghost: {}.", ghost?.name, ghost?.result(&round.summary())?))
}
