//! The one event loop.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::events::{Events, TerminalEvent};
use super::modes::{Terminal, size};
use super::speaker::Speaker;
use crate::room::MakeWeb;
use crate::session::{Jobs, SAVE_PATIENCE, Session};
use crate::signals::{Signal, Stop};
use crate::stderr::note;
use crate::ui::{Abilities, Access, App, Audio, Computer, Context, Key, Route};

/// The most events handled between two paints, so that a flood of keys can't freeze the picture.
const EVENTS_PER_PAINT: usize = 512;

/// A wait for the history that lasts longer than this is explained.
const EXPLAIN_WAIT_AFTER: Duration = Duration::from_millis(500);

/// A paint that takes this long has had to wait for the terminal.
const SLOW_PAINT: Duration = Duration::from_millis(50);

pub fn run(session: Session, make_web: MakeWeb, start: Route) -> io::Result<ExitCode> {
    let Session { profile, archive, players } = session.waiting(Jobs::PATIENCE);
    let abilities = Abilities::read(|name| std::env::var(name).ok());
    let events = Events::listen()?;
    let (for_jobs, for_panics) = (events.sender(), events.sender());
    let jobs = Jobs::start(profile, move || for_jobs.try_send(TerminalEvent::JobDone))?;
    let mut terminal = Terminal::enter(abilities, move || {
        for_panics.try_send(TerminalEvent::Signal(Signal::Stop(Stop::PANIC)))
    })?;
    let (epoch, cx) = (jobs.epoch, Context::new(jobs, abilities));
    let access = Access::Computer(Computer { archive, players, make_web }.into());
    let mut app = App::new(cx, access, start, size());
    // Without waiting for the history, so that the program is seen to start at once.
    terminal.paint(app.draw(), false)?;
    events.start_reading_keys()?;
    // However the loop ends, the round in play is saved.
    let stop = panic::catch_unwind(AssertUnwindSafe(|| {
        event_loop(&mut app, &mut terminal, &events, epoch)
    }));
    let stop = stop.unwrap_or(Ok(Some(Stop::PANIC)));
    drop((terminal, events));
    let cx = app.close(epoch.elapsed().into());
    if !cx.jobs.has_stored_all(EXPLAIN_WAIT_AFTER) {
        note("Waiting for another program to let go of the history.");
        cx.jobs.has_stored_all(SAVE_PATIENCE);
    }
    let charset = abilities.charset.as_wanted(cx.config.ui.ascii);
    let exit_text = cx.into_exit_text();
    let results = exit_text.results.iter().map(|line| format!("{}\n", charset.written(line)));
    let printed = io::stdout().write_all(String::from_iter(results).as_bytes());
    for line in &exit_text.notes {
        note(charset.written(line));
    }
    match stop? {
        Some(stop) => Ok(stop.into()),
        None => printed.map(|()| ExitCode::SUCCESS),
    }
}

/// Sleeps until something happens or the picture must change. Returns when the player quits, or
/// with the signal that says to stop.
fn event_loop(
    app: &mut App,
    terminal: &mut Terminal,
    events: &Events,
    epoch: Instant,
) -> io::Result<Option<Stop>> {
    let for_speaker = events.sender();
    let mut speaker = Speaker::new(move || for_speaker.try_send(TerminalEvent::NoSpeaker));
    let (mut is_painted, mut rings_bell) = (true, false);
    while !app.is_done() {
        // Notes wait neither for a screen that is loading nor for a slow terminal.
        match app.take_audio() {
            Some(Audio::Notes(notes)) => speaker.play(notes),
            Some(Audio::Bell) => rings_bell = true,
            None => {}
        }
        if !std::mem::take(&mut is_painted) && !app.is_loading() {
            let (picture, started) = (app.draw_over(terminal.take_spare()), Instant::now());
            terminal.paint(picture, std::mem::take(&mut rings_bell))?;
            if started.elapsed() > SLOW_PAINT {
                app.calm_down();
            }
        }
        let wake = app.next_change().map(|at| epoch + Duration::from(at));
        for (at, event) in events.wait(wake).take(EVENTS_PER_PAINT) {
            app.advance(at.saturating_duration_since(epoch).into());
            match event {
                TerminalEvent::Signal(Signal::Stop(stop)) => return Ok(Some(stop)),
                // A suspended host would freeze the room, and a suspended guest be dropped.
                TerminalEvent::Key(Key::Ctrl('z')) if !app.can_pause() => {}
                TerminalEvent::Key(Key::Ctrl('z')) | TerminalEvent::Signal(Signal::Suspend) => {
                    app.interrupt();
                    terminal.suspend();
                }
                TerminalEvent::Signal(Signal::Continue) => {
                    app.interrupt();
                    terminal.resume()?;
                    app.resize(size());
                }
                TerminalEvent::Key(Key::Ctrl('l')) => terminal.repaint_all_next(),
                TerminalEvent::Signal(Signal::Resize) => {
                    terminal.repaint_all_next();
                    app.resize(size());
                }
                TerminalEvent::Key(key) => {
                    // Tests of the real binary need some way to make it panic.
                    #[cfg(debug_assertions)]
                    assert!(
                        std::env::var("RECKON_PANIC_ON_KEY") != Ok(key.name()),
                        "asked to panic"
                    );
                    app.press(key);
                }
                TerminalEvent::Paste(text) => app.paste(&text),
                TerminalEvent::NoSpeaker => app.lose_speaker(),
                TerminalEvent::JobDone => {}
            }
        }
        app.advance(epoch.elapsed().into());
    }
    Ok(None)
}
