//! The full-screen front end, and its one event loop.

mod app;
mod events;
mod frame;
mod keys;
mod scene;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use app::App;
use events::{Event, Events};
use keys::Key;
use terminal::Terminal;
use theme::Theme;

use crate::history::Past;
use crate::launch::{Arcade, Launch, Request};
use crate::report;
use crate::signals::{Signal, Stop};

/// The most events handled between two paints, so that a flood of keys can't freeze the picture.
const EVENTS_PER_PAINT: usize = 512;

/// The first screen.
pub enum Start {
    Home(Request),
    Play(Box<Launch>),
    Watch(Box<Past>),
}

pub fn run(arcade: Arcade, start: Start) -> io::Result<ExitCode> {
    let theme = Theme::from_env(arcade.config.ui.color_blind);
    let mut events = Events::listen()?;
    let mut terminal = Terminal::enter()?;
    let epoch = Instant::now();
    let mut app = App::new(arcade, start, theme, terminal::size());

    let stop = play(&mut app, &mut terminal, &mut events, epoch);
    let parting = app.close(epoch.elapsed().into());
    drop(terminal);

    let printed = parting.results.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    parting.notes.iter().for_each(|note| report::note(note));
    match stop? {
        Some(stop) => Ok(stop.into()),
        None => printed.map(|()| ExitCode::SUCCESS),
    }
}

/// Sleeps until something happens or the picture must change. Returns when the player quits, or
/// with the signal that says to stop.
fn play(
    app: &mut App,
    terminal: &mut Terminal,
    events: &mut Events,
    epoch: Instant,
) -> io::Result<Option<Stop>> {
    while !app.is_done() {
        terminal.paint(app.draw())?;
        if app.settle() {
            terminal.paint(app.draw())?;
        }
        let wake = app.next_change().map(|at| epoch + Duration::from(at));
        for (at, event) in events.wait(wake)?.take(EVENTS_PER_PAINT) {
            app.advance(at.saturating_duration_since(epoch).into());
            match event {
                Event::Signal(Signal::Stop(stop)) => return Ok(Some(stop)),
                Event::Key(Key::Ctrl('z')) | Event::Signal(Signal::Suspend) => {
                    app.interrupt();
                    terminal.suspend();
                }
                Event::Signal(Signal::Continue) => {
                    app.interrupt();
                    terminal.resume()?;
                    app.resize(terminal::size());
                }
                Event::Key(Key::Ctrl('l')) => terminal.forget_picture(),
                Event::Signal(Signal::Resize) => {
                    terminal.forget_picture();
                    app.resize(terminal::size());
                }
                Event::Key(key) => app.press(key),
                Event::Paste(text) => app.paste(&text),
            }
        }
        app.advance(epoch.elapsed().into());
    }
    Ok(None)
}
