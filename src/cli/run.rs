//! Handing each command to what carries it out.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use super::args::{Cli, Command, TopFlags, described};
use super::error::CommandError;
use super::flags::GameRequest;
use super::game_args::PlayFlags;
use super::globals::{ConfigUse, Globals};
use super::train::train;
use super::{config, explain, ladder, licences, past, play, score};

/// Runs the `reckon` command with this process's arguments, and gives its exit status.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     reckon::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => dispatch(cli),
        // Help, or a mistake's message, comes from the full description.
        Err(brief) => {
            let full = described(Cli::command()).try_get_matches().err();
            Err(CommandError::Usage(full.unwrap_or(brief)))
        }
    };
    outcome.unwrap_or_else(CommandError::report)
}

fn dispatch(cli: Cli) -> Result<ExitCode, CommandError> {
    let (globals, before) = (Globals { config: cli.config, player: cli.player }, cli.play);
    let only_plain = PlayFlags { plain: before.plain, ..PlayFlags::default() } == before;
    let mut out = BufWriter::new(io::stdout());
    match cli.command {
        None => return play::home(&globals, GameRequest::home(before)?),
        Some(Command::Game(game)) => return play::game(&globals, GameRequest::of(game, before)?),
        Some(Command::Host(flags)) => return super::race::host(&globals, flags, before),
        Some(Command::Join(flags)) => return super::race::join(&globals, flags, before),
        Some(Command::Train(flags)) => return train(&globals, flags, before),
        Some(Command::Ladder(flags)) => return ladder::run(&globals, &flags, before),
        Some(Command::Replay { game, export: None, plain }) if only_plain => {
            return play::replay(&globals, &game, plain || before.plain);
        }
        Some(Command::Sheet(flags)) => super::sheet::print(&mut out, &globals, flags, before)?,
        Some(Command::Top(TopFlags { game, json })) => {
            super::top::print(&mut out, &globals, GameRequest::of_any(*game, before)?, json)?
        }
        Some(_) if before != PlayFlags::default() => {
            return Err(CommandError::refused(
                "--seed, --daily, --plain and --no-save apply only to games",
            ));
        }
        Some(Command::Replay { game, export, .. }) => {
            if let Some(path) = export {
                past::export(&globals, &game, &path)?;
            }
        }
        Some(Command::Review { game }) => past::review(&mut out, &globals, &game)?,
        Some(Command::Players(flags)) => super::players::run(&mut out, &globals, flags)?,
        Some(Command::HandIn(flags)) => super::homework::hand_in(&mut out, &globals, &flags)?,
        Some(Command::Import { files }) => super::homework::import(&mut out, &globals, &files)?,
        Some(Command::Stats { json, class, .. }) if class.are_given() => {
            super::class::stats(&mut out, &globals, &class, json)?
        }
        Some(Command::Stats { game, json, .. }) => {
            past::stats(&mut out, &globals, game.as_ref(), json)?
        }
        Some(Command::History(flags)) => super::history::run(&mut out, &globals, &flags)?,
        Some(Command::Config(command)) => config::run(&mut out, &globals, command)?,
        Some(Command::Score { rows, penalty }) => score::print(&mut out, &globals, &rows, penalty)?,
        Some(Command::Explain { question }) => {
            globals.config(ConfigUse::Nothing)?;
            explain::print(&mut out, &question)?;
        }
        Some(Command::Completions { shell }) => {
            globals.config(ConfigUse::Nothing)?;
            // Into memory first, because `generate` panics when a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut described(Cli::command()), "reckon", &mut script);
            out.write_all(&script)?;
        }
        Some(Command::Licences) => licences::print(&mut out)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
