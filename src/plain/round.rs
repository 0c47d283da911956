//! Playing one round a line at a time.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::{Console, dialogue};
use crate::game::{Engine, Round};
use crate::launch::{Arcade, Launch, Outcome};
use crate::report::{self, lines, review};

/// Plays `launch` to its end, and gives it back for "again".
pub fn play(console: &mut Console, arcade: &mut Arcade, launch: Launch) -> io::Result<Launch> {
    // Settled now, since another terminal may choose another player during the round.
    arcade.player();
    let drilling = launch.drilling.as_ref().map(lines::drilling);
    arcade.take_notes().iter().chain(&drilling).for_each(|note| report::note(note));

    let mut engine = Engine::new(launch.spec.clone());
    let started = Instant::now();
    let talked = converse(console, &mut engine, &launch, started);
    let piped = !io::stdin().is_terminal();
    let outcome = arcade.finish(launch, engine, started.elapsed().into(), piped);
    talked?;

    lines::ending(&outcome.engine).iter().try_for_each(|line| console.say(line))?;
    arcade.take_notes().into_iter().chain(notes(&outcome)).for_each(|note| report::note(&note));
    Ok(outcome.launch)
}

fn converse(
    console: &mut Console,
    engine: &mut Engine,
    launch: &Launch,
    started: Instant,
) -> io::Result<()> {
    dialogue::opening(engine.round()).iter().try_for_each(|line| console.say(line))?;
    while !engine.is_over() && !console.is_closed() {
        let deadline = engine.next_deadline().map(|at| started + Duration::from(at));
        let line = console.ask(&dialogue::prompt(engine.round()), deadline)?;
        let now = started.elapsed().into();
        engine.advance(now);
        let feedback = line.and_then(|line| engine.apply(now, dialogue::input(engine, &line)));
        let Some(reply) = feedback.as_ref().and_then(dialogue::reply) else { continue };
        console.say(&reply)?;
        if let Some(((ghost, _), sprint)) = launch.ghost.as_ref().zip(engine.round().as_sprint()) {
            let (correct, lead) = (ghost.correct(now), lines::lead(ghost.lead(sprint, now)));
            report::note(&format!("Ghost: {correct} correct. You are {lead}."));
        }
    }
    Ok(())
}

/// What the results screen would add to the closing lines.
fn notes(outcome: &Outcome) -> impl Iterator<Item = String> {
    let engine = &outcome.engine;
    let review = match engine.round() {
        Round::Word(_) if engine.summary().ending.is_finished() => Some(review::text(engine)),
        Round::Math(sprint) => {
            outcome.saved.filter(|_| sprint.turns().any(|turn| turn.was_missed())).map(|saved| {
                format!(
                    "Go over the misses with `reckon review {0}` and `reckon math --practise {0}`.",
                    saved.id
                )
            })
        }
        _ => None,
    };
    let standing = lines::standing(outcome).map(|(line, _)| line);
    [lines::race(outcome), standing, review, lines::repeat(outcome)].into_iter().flatten()
}
