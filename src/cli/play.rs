//! The commands that need a front end, and choosing which.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use super::error::CommandError;
use super::flags::GameRequest;
use super::globals::{ConfigUse, Globals};
use crate::session::{BrowserProfiles, GameRef, Plan, Session};
use crate::stderr::note_all;
use crate::ui::Route;
use crate::web::WebServer;
use crate::{plain, terminal};

pub(super) fn full_screen(session: Session, start: Route) -> io::Result<ExitCode> {
    let shared = session.clone();
    let make_web = move |class| WebServer::idle(BrowserProfiles::new(&shared, class));
    terminal::run(session, Arc::new(make_web), start)
}

pub(super) fn is_plain(asked: bool) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    asked || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() || !can_draw()
}

/// Turns on a Windows console's escape codes, and says so if it has none.
#[cfg(windows)]
fn can_draw() -> bool {
    use crate::stderr::note;

    let has_escape_codes = crossterm::ansi_support::supports_ansi();
    if !has_escape_codes {
        note("This console can't show the full screen, so play is line by line.");
        note("Use Windows Terminal, or untick \"Use legacy console\" in the window's properties.");
    }
    has_escape_codes
}

#[cfg(not(windows))]
fn can_draw() -> bool {
    true
}

pub(super) fn home(globals: &Globals, asked: GameRequest) -> Result<ExitCode, CommandError> {
    let session = asked.session(globals)?;
    if is_plain(asked.play.plain) {
        note_all(session.profile.notes.take());
        return Ok(plain::welcome(&session.profile, asked.request)?);
    }
    Ok(full_screen(session, Route::Title(asked.request))?)
}

pub(super) fn game(globals: &Globals, asked: GameRequest) -> Result<ExitCode, CommandError> {
    let session = asked.session(globals)?;
    let plan = session.plan(&asked.request)?;
    start(session, plan, asked.play.plain)
}

pub(super) fn start(session: Session, plan: Plan, plain: bool) -> Result<ExitCode, CommandError> {
    let round = session.profile.start(&plan)?;
    if is_plain(plain) {
        return Ok(plain::play(&session.profile, plan, round)?);
    }
    Ok(full_screen(session, Route::Play(plan.into(), round.into()))?)
}

pub(super) fn replay(
    globals: &Globals,
    game: &GameRef,
    plain: bool,
) -> Result<ExitCode, CommandError> {
    let plain = is_plain(plain);
    let session =
        globals.session(if plain { ConfigUse::Nothing } else { ConfigUse::Appearance }, true)?;
    let past = session.archive.find(game)?;
    if !plain {
        return Ok(full_screen(session, Route::Watch(Box::new(past)))?);
    }
    super::past::introduce(game, &past);
    let mut out = BufWriter::new(io::stdout());
    plain::transcript(&mut out, past.replay)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
