//! What the games say, in the same words in both front ends.

use std::cmp::Ordering;

use itertools::Itertools;

use super::command;
use crate::game::math::{Lead, Notation, Skill};
use crate::game::record::Standing;
use crate::game::text::counted;
use crate::game::word::Mark;
use crate::game::{Ending, Engine, Feedback, Game, Mode, Origin, Round, Score, Summary, word};
use crate::launch::{Drilling, Outcome};

/// Stands where there is no figure yet.
pub const NO_FIGURE: &str = "-";

const WON: &str = "You got it! Congratulations!";

/// What a game is called on screen.
pub fn title(game: Game) -> &'static str {
    match game {
        Game::Math => "sprint",
        Game::Guess => "number",
        Game::Word => "word",
    }
}

/// Where a round's questions came from: `seed 42`, `daily 2026-12-25`, `drill`.
pub fn source(origin: &Origin) -> String {
    match (&origin.daily, origin.mode) {
        (Some(date), _) => format!("daily {date}"),
        (None, Mode::Seeded) => format!("seed {}", origin.seed),
        (None, Mode::Set) => "set secret".into(),
        (None, Mode::Drill) => "drill".into(),
        (None, Mode::Practice) => "practice".into(),
    }
}

/// Which side of the secret a guess fell.
pub fn side(side: Ordering) -> &'static str {
    match side {
        Ordering::Less => "too low",
        Ordering::Equal => "right",
        Ordering::Greater => "too high",
    }
}

/// The reply to an input. A right guess has none, because the ending follows.
pub fn reply(feedback: &Feedback, notation: Notation) -> Option<String> {
    Some(match feedback {
        Feedback::Graded { verdict, .. } => verdict.to_string(),
        Feedback::Missed(question) => format!("No: {}.", question.solved(notation)),
        Feedback::Skipped(question) => format!("Skipped: {}.", question.solved(notation)),
        Feedback::Compared(guess) => match guess.side {
            Ordering::Less => "Too low!".into(),
            Ordering::Greater => "Too high!".into(),
            Ordering::Equal => return None,
        },
        Feedback::Marked(marks) => marks.to_string(),
        Feedback::Hint(Some(word)) => format!("Hint: {word}"),
        Feedback::Hint(None) => "No hint: no word that I know fits.".into(),
        Feedback::Refused(refusal) => refusal.to_string(),
    })
}

/// The lines that close a game.
pub fn ending(engine: &Engine) -> Vec<String> {
    let summary = engine.summary();
    if engine.keeps_its_secret() {
        return vec!["No guesses were made.".into()];
    }
    let reveal = |thing: &str, secret: String| match summary.ending {
        Ending::Completed => WON.into(),
        Ending::Lost => format!("Out of guesses. The {thing} was {secret}."),
        Ending::Abandoned => format!("The {thing} was {secret}."),
    };
    let (first, second) = match engine.round() {
        Round::Math(_) => (
            format!("You got {} correct in {} seconds.", summary.correct, summary.elapsed),
            summary.fastest.map(|time| format!("Fastest answer: {time} seconds.")),
        ),
        Round::Guess(round) => (
            reveal("number", round.secret().to_string()),
            (summary.ending == Ending::Completed)
                .then(|| format!("You took {}.", counted(summary.answers, "guess"))),
        ),
        Round::Word(round) => (
            reveal("word", round.secret().to_string()),
            Some(format!("Score: {}", summary.score.with_decimal())),
        ),
    };
    let has_penalty =
        engine.round().as_sprint().is_some_and(|sprint| sprint.rules().round.has_penalty());
    let net_score = has_penalty.then(|| format!("Score: {}", summary.score));
    std::iter::once(first).chain(second).chain(net_score).collect()
}

/// A result as records and lists give it: `12 in 61.2 s`, `18 of 20 in 54.0 s`, `3 guesses`, `90.0`.
pub fn result(game: Game, summary: &Summary) -> String {
    match game {
        // The two differ only with no clock, where first tries are what ranks.
        Game::Math if summary.merit != summary.score => {
            format!(
                "{} of {} in {} s",
                summary.merit,
                summary.attempted,
                summary.elapsed.seconds(1)
            )
        }
        Game::Math => format!("{} in {} s", summary.score, summary.elapsed.seconds(1)),
        Game::Guess => counted(summary.answers, "guess"),
        Game::Word => summary.score.with_decimal(),
    }
}

/// What a round did to the records, and whether that is something to cheer.
pub fn standing(outcome: &Outcome) -> Option<(String, bool)> {
    let (game, summary) = (outcome.engine.round().game(), outcome.engine.summary());
    let (before, best_round, fastest_answer) = match outcome.saved?.standing {
        Standing::Barred(bar) => return Some((format!("No record: {bar}."), false)),
        Standing::Counted { before, best_round, fastest_answer } => {
            (before, best_round, fastest_answer)
        }
    };
    let old = before.best.map(|best| result(game, &best));
    let line = match (best_round, old, summary.fastest.filter(|_| fastest_answer)) {
        (true, Some(old), _) => format!("New record! The old one was {old}."),
        (true, None, _) => "New record!".into(),
        (false, _, Some(time)) => format!("New record for one answer: {time} s!"),
        (false, old, None) => format!("Record to beat: {}.", old?),
    };
    Some((line, best_round || fastest_answer))
}

/// How to have the same round again.
pub fn repeat(outcome: &Outcome) -> Option<String> {
    let origin = outcome.engine.origin();
    let seed = (origin.mode == Mode::Seeded).then(|| format!("Seed {}.", origin.seed));
    let what =
        if outcome.engine.round().game() == Game::Math { "these questions" } else { "this game" };
    let command =
        command::repeating(outcome).map(|command| format!("Play {what} again: {command}"));
    Some(seed.into_iter().chain(command).join(" ")).filter(|line| !line.is_empty())
}

/// `7 × 8`, `7 times table`, `carrying`.
pub fn skill(skill: Skill) -> String {
    match skill {
        Skill::Fact(a, b) => format!("{a} × {b}"),
        other => other.to_string(),
    }
}

pub fn drilling(drilling: &Drilling) -> String {
    match drilling {
        Drilling::NoHistory => "No history to drill: a normal round.".into(),
        Drilling::NothingWeak => "No weak spots found: a normal round.".into(),
        Drilling::Focus(skills) => {
            format!("Drilling: {}.", skills.iter().copied().map(skill).join(", "))
        }
    }
}

/// `2 ahead`, `1.4 s behind`, `level`.
pub fn lead(lead: Lead) -> String {
    let side = match lead.side {
        Ordering::Greater => "ahead",
        Ordering::Less => "behind",
        Ordering::Equal => return "level".into(),
    };
    match lead.points == Score::default() {
        true => format!("{} s {side}", lead.time.seconds(1)),
        false => format!("{} {side}", lead.points),
    }
}

/// How a race ended, as a sentence.
pub fn race(outcome: &Outcome) -> Option<String> {
    let (ghost, name) = outcome.launch.ghost.as_ref()?;
    let result = ghost.result(&outcome.engine.summary())?;
    Some(format!("Against {name}'s ghost: {}.", lead(result)))
}

/// The marks with no letters, to show a friend. Shapes tell the marks apart as well as colours.
pub fn share_grid(round: &word::Round, engine: &Engine, color_blind: bool) -> Vec<String> {
    let tile = |mark: &Mark| match (mark, color_blind) {
        (Mark::Right, false) => '🟩',
        (Mark::Right, true) => '🟦',
        (Mark::Elsewhere, false) => '🟡',
        (Mark::Elsewhere, true) => '🟠',
        (Mark::Absent, _) => '➖',
    };
    let summary = engine.summary();
    let taken =
        if summary.ending == Ending::Completed { summary.answers.to_string() } else { "X".into() };
    let hinted = if summary.hinted { " with hints" } else { "" };
    let heading = format!(
        "Reckon word, {}: {taken}/{}{hinted}",
        source(engine.origin()),
        round.rules().max_guesses
    );
    let rows = round.rows().iter().map(|row| row.marks.as_slice().iter().map(tile).collect());
    std::iter::once(heading).chain(rows).collect()
}

/// `83%`, or a dash for no figure.
pub fn percent(share: Option<f64>) -> String {
    share.map_or(NO_FIGURE.into(), |share| format!("{:.0}%", share * 100.0))
}
