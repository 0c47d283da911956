//! Playing a line at a time.

use std::io::{self, IsTerminal};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::console::Console;
use super::dialogue::{HINT, replies};
use super::games::{dialogue, set_up};
use crate::engine::Input;
use crate::games::review::Detail;
use crate::games::{Ghost, Round};
use crate::session::{HowPlayed, NextStep, Plan, Profile, Request, SAVE_PATIENCE, remarks};
use crate::stderr::{note, note_all};
use crate::store::SaveResult;

const GOODBYE: &str = "OK. Goodbye.";

/// Asks whether to play and how, and then plays a sprint.
pub fn welcome(profile: &Profile, request: Request) -> io::Result<ExitCode> {
    let mut console = Console::open()?;
    match set_up(&mut console, profile, request)? {
        Some((plan, round)) => drop(play_round(&mut console, profile, &plan, round)?),
        None => console.say(GOODBYE)?,
    }
    Ok(console.status())
}

/// Plays one round of questions, or a guessing game for as long as the player wants another.
pub fn play(profile: &Profile, mut plan: Plan, mut round: Round) -> io::Result<ExitCode> {
    let mut console = Console::open()?;
    loop {
        play_round(&mut console, profile, &plan, round)?;
        if plan.rules.kind().asks_questions() || console.is_closed() {
            break;
        }
        if !console.confirm("Play again [yes/no]? ")? {
            console.say(GOODBYE)?;
            break;
        }
        plan = plan.again();
        round = profile.start(&plan).map_err(io::Error::other)?;
    }
    Ok(console.status())
}

pub(super) fn play_round(
    console: &mut Console,
    profile: &Profile,
    plan: &Plan,
    round: Round,
) -> io::Result<(Round, Option<SaveResult>)> {
    play_watched(console, profile, plan, round, None, &|_| {})
}

/// Sees the round after every change.
pub(super) type Watcher<'a> = &'a dyn Fn(&Round);

/// A race's round has a `start`, from which its clock runs. Any other's runs from now.
pub(super) fn play_watched(
    console: &mut Console,
    profile: &Profile,
    plan: &Plan,
    mut round: Round,
    start: Option<Instant>,
    watcher: Watcher,
) -> io::Result<(Round, Option<SaveResult>)> {
    profile.settle_player();
    note_all(profile.notes.take().into_iter().chain(round.remark.clone()));
    let ghost = plan.ghost.as_ref();
    let started = start.unwrap_or_else(Instant::now);
    let conditions = HowPlayed { piped: !io::stdin().is_terminal(), in_race: start.is_some() };
    let mut autosave = profile.autosave(&round, conditions);
    let watch = |round: &Round| {
        autosave.update(round);
        watcher(round);
    };
    // The round is saved however the talk ends, even in a panic.
    let talked =
        catch_unwind(AssertUnwindSafe(|| converse(console, &mut round, ghost, started, watch)));
    round.leave(started.elapsed().into());
    watcher(&round);
    let saved = profile.waiting(SAVE_PATIENCE).save_round(&round, autosave);
    talked.unwrap_or_else(|panic| resume_unwind(panic))?;
    for line in round.closing() {
        console.say(&line)?;
    }
    let id = saved.map(|saved| saved.id);
    let stars = match profile.train_result(&round) {
        Some(result) => Some(result.sentences().join("\n")).filter(|text| !text.is_empty()),
        // A stage has its own results.
        None if round.origin.stage.is_some() => None,
        None => id.and_then(|id| profile.stars_won(id)),
    };
    let by_score = saved.and_then(|saved| profile.stars_before(&round.game().rules(), saved));
    let remarks = [
        remarks::race(&round, ghost),
        stars,
        remarks::TrainReport::of(&round).text(),
        remarks::standing(&round, saved),
        remarks::target(&round, saved, &profile.preferences()).map(|(line, _)| line),
        by_score.map(|stars| stars.remark(round.summary().score).0),
        dialogue(&round).afterword(&round),
        id.and_then(|id| Some(NextStep::after(&round, profile)?.with_command(id))),
        remarks::repeat(&round, saved),
    ];
    note_all(profile.notes.take().into_iter().chain(remarks.into_iter().flatten()));
    Ok((round, saved))
}

fn converse(
    console: &mut Console,
    round: &mut Round,
    ghost: Option<&Ghost>,
    started: Instant,
    mut watcher: impl FnMut(&Round),
) -> io::Result<()> {
    for line in dialogue(round).opening() {
        console.say(&line)?;
    }
    if round.was_played() {
        for Detail { typed, result, .. } in round.details() {
            console.say(&format!("Earlier today: {}, {result}", typed.concat()))?;
        }
    }
    while !round.engine.is_over() && !console.is_closed() && !(console.is_called_away)() {
        watcher(round);
        note_all(dialogue(round).card());
        let deadline = round.engine.deadline().map(|at| started + Duration::from(at));
        let keeps_lines = !dialogue(round).is_listening() && !io::stdin().is_terminal();
        let line = match deadline {
            Some(deadline) if keeps_lines => {
                console.sit_out(deadline);
                None
            }
            _ => console.ask(&dialogue(round).prompt(), deadline)?,
        };
        let (now, input) = (started.elapsed().into(), line.map(|line| input(round, &line)));
        let is_withheld = input.is_some() && dialogue(round).withholds_verdicts();
        let mut replies = replies(round.engine.update(now, input)).peekable();
        // A pipe echoes no Enter, so with no verdict to follow it the prompt's line would stay open.
        if is_withheld && replies.peek().is_none() && !io::stdin().is_terminal() {
            console.say("")?;
        }
        for reply in replies {
            console.say(&reply)?;
            if let Some(lead) =
                ghost.and_then(|it| dialogue(round).against(it, round.engine.elapsed()))
            {
                note(lead);
            }
        }
    }
    Ok(())
}

/// What a typed line asks for.
fn input(round: &Round, line: &str) -> Input {
    if dialogue(round).skip_word().is_some_and(|word| word.eq_ignore_ascii_case(line)) {
        Input::Skip
    } else if line == HINT
        && let Some(hint) = round.game().playable().hint()
    {
        hint
    } else {
        Input::line(dialogue(round).meant(line).as_deref().unwrap_or(line))
    }
}
