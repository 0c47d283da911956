//! The commands that need a front end, and choosing which.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use super::{Failure, Globals, Needs, Order, print_notes};
use crate::launch::{Arcade, GameRef};
use crate::tui::Start;
use crate::{plain, tui};

fn is_plain(asked: bool) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    asked || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal()
}

pub(super) fn arcade_for(globals: &Globals, order: &Order) -> Result<Arcade, Failure> {
    let request = &order.request;
    let has_own_rules = order.defaults || request.ghost.is_some() || request.practise.is_some();
    globals.arcade(if has_own_rules { Needs::Looks } else { Needs::Rules }, !order.play.no_save)
}

pub(super) fn home(globals: &Globals, order: Order) -> Result<ExitCode, Failure> {
    let mut arcade = arcade_for(globals, &order)?;
    if is_plain(order.play.plain) {
        print_notes(&mut arcade);
        return Ok(plain::welcome(&mut arcade, order.request)?);
    }
    Ok(tui::run(arcade, Start::Home(order.request))?)
}

pub(super) fn game(globals: &Globals, order: Order) -> Result<ExitCode, Failure> {
    let mut arcade = arcade_for(globals, &order)?;
    let launch = arcade.launch(&order.request)?;
    if is_plain(order.play.plain) {
        return Ok(plain::play(&mut arcade, launch)?);
    }
    Ok(tui::run(arcade, Start::Play(Box::new(launch)))?)
}

pub(super) fn replay(globals: &Globals, game: &GameRef, plain: bool) -> Result<ExitCode, Failure> {
    let plain = is_plain(plain);
    let arcade = globals.arcade(if plain { Needs::Nothing } else { Needs::Looks }, true)?;
    let past = arcade.find(game)?;
    if !plain {
        return Ok(tui::run(arcade, Start::Watch(Box::new(past)))?);
    }
    let mut out = BufWriter::new(io::stdout());
    plain::transcript(&mut out, past.replay)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
