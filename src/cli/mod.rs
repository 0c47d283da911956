//! Reading the command line, and handing it to a front end or a command that prints.

mod args;
mod config;
mod failure;
mod flags;
mod past;
mod play;
mod sheet;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use args::{Cli, Command, PlayFlags};
use clap::{CommandFactory, Parser};
use failure::Failure;
use flags::Order;

use crate::config::{Config, find};
use crate::game::setting::{Fault, Kind};
use crate::game::word::score;
use crate::history::{History, Player};
use crate::launch::Arcade;
use crate::report;

/// Runs the `reckon` command with this process's arguments, and gives its exit status.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     reckon::run()
/// }
/// ```
pub fn run() -> ExitCode {
    Cli::try_parse().map_err(Failure::Usage).and_then(dispatch).unwrap_or_else(Failure::report)
}

/// The flags that every command takes.
struct Globals {
    config: Option<PathBuf>,
    player: Option<Player>,
}

/// How much a command depends on the config file.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Rules,
    /// Only how things look, so a faulty file that was not named outright is passed over.
    Looks,
    Nothing,
}

impl Globals {
    fn config(&self, needs: Needs) -> Result<(Config, Option<String>), Failure> {
        if needs == Needs::Nothing && self.config.is_none() {
            return Ok((Config::default(), None));
        }
        let found = find(self.config.as_deref());
        match (found.path.as_deref().map(Config::read).transpose(), needs) {
            (Ok(config), Needs::Rules) => Ok((config.unwrap_or_default(), found.note)),
            (Ok(config), _) => Ok((config.unwrap_or_default().looks_only(), None)),
            (Err(fault), Needs::Looks) if self.config.is_none() => {
                Ok((Config::default(), Some(format!("The config file is not used: {fault}."))))
            }
            (Err(fault), _) => Err(Failure::refused(fault)),
        }
    }

    fn arcade(&self, needs: Needs, saving: bool) -> Result<Arcade, Failure> {
        let (config, note) = self.config(needs)?;
        let mut arcade = Arcade::new(config, History::of_user(), self.player.clone(), saving);
        note.into_iter().for_each(|note| arcade.note(note));
        Ok(arcade)
    }
}

fn dispatch(cli: Cli) -> Result<ExitCode, Failure> {
    let (globals, before) = (Globals { config: cli.config, player: cli.player }, cli.play);
    let only_plain = PlayFlags { plain: before.plain, ..PlayFlags::default() } == before;
    let mut out = BufWriter::new(io::stdout());
    match cli.command {
        None => return play::home(&globals, Order::home(before)?),
        Some(Command::Math(flags)) => return play::game(&globals, Order::math(flags, before)?),
        Some(Command::Guess(flags)) => return play::game(&globals, Order::guess(flags, before)?),
        Some(Command::Word(flags)) => return play::game(&globals, Order::word(flags, before)?),
        Some(Command::Replay { game, export: None, plain }) if only_plain => {
            return play::replay(&globals, &game, plain || before.plain);
        }
        Some(Command::Sheet { math, answers, format }) => {
            sheet::print(&mut out, &globals, math, before, answers, format)?;
        }
        Some(_) if before != PlayFlags::default() => {
            return Err(Failure::refused(
                "--seed, --daily, --plain and --no-save apply only to games",
            ));
        }
        Some(Command::Replay { game, export, .. }) => {
            export.map(|path| past::export(&globals, &game, &path)).transpose()?;
        }
        Some(Command::Review { game }) => past::review(&mut out, &globals, &game)?,
        Some(Command::Stats { game, json }) => {
            past::stats(&mut out, &globals, game.as_ref(), json)?
        }
        Some(Command::History(flags)) => past::history(&mut out, &globals, &flags)?,
        Some(Command::Config(command)) => config::run(&mut out, &globals, command)?,
        Some(Command::Score { rows, penalty }) => print_score(&mut out, &globals, &rows, penalty)?,
        Some(Command::Completions { shell }) => {
            globals.config(Needs::Nothing)?;
            // Into memory first, because `generate` panics when a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "reckon", &mut script);
            out.write_all(&script)?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn print_score(
    out: &mut impl Write,
    globals: &Globals,
    rows: &[String],
    penalty: Option<String>,
) -> Result<(), Failure> {
    globals.config(Needs::Nothing)?;
    let penalty = penalty.map_or(0.into(), toml::Value::String);
    let refusal = || Fault::refused("--penalty", &score::PENALTY_RATE.allowed(), &penalty);
    let rate = score::PENALTY_RATE.read(&penalty).ok_or_else(refusal).map_err(Failure::refused)?;
    let score = score::read_rows(rows).and_then(|rows| score::of_rows(&rows, rate));
    Ok(writeln!(out, "{}", score.map_err(Failure::refused)?.with_decimal())?)
}

fn print_notes(arcade: &mut Arcade) {
    arcade.take_notes().iter().for_each(|note| report::note(note));
}
