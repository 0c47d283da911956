//! `reckon players`: listing, adding, renaming, merging and removing them.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::error::CommandError;
use super::globals::{ConfigUse, Globals};
use crate::class::{ClassList, ClassName, Member};
use crate::engine::text::counted;
use crate::export::players;
use crate::files;
use crate::games::{OwnList, Player};
use crate::session::{PlayerList, SAVE_PATIENCE};
use crate::stderr::note;

#[derive(Debug, Args)]
pub struct PlayersFlags {
    #[command(subcommand)]
    command: Option<PlayersCommand>,
    /// List only this class; with add or import, put the players in it
    #[arg(long, global = true, value_name = "NAME")]
    class: Option<ClassName>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Subcommand)]
enum PlayersCommand {
    /// Add players by name
    Add {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<Player>,
    },
    /// Add everyone on a class list
    Import {
        /// A name on each line, or a CSV file or workbook with first name, last name and class
        file: PathBuf,
        /// Take a pupil who is here in another class to have moved
        #[arg(long = "move")]
        may_move: bool,
    },
    /// Give a player another name
    Rename { old: Player, new: Player },
    /// Make two players one, who keeps the name INTO
    Merge { from: Player, into: Player },
    /// Remove a player and all their games, for good
    Remove {
        name: Player,
        /// Don't ask first
        #[arg(long, short)]
        yes: bool,
    },
}

pub(super) fn run(
    out: &mut impl Write,
    globals: &Globals,
    PlayersFlags { command, class, json }: PlayersFlags,
) -> Result<(), CommandError> {
    if globals.player.is_some() {
        return Err(CommandError::refused("`reckon players` takes names without --player"));
    }
    let list = globals.session(ConfigUse::Nothing, true)?.waiting(SAVE_PATIENCE).players;
    match command {
        None => print(out, &list, class.as_ref(), json),
        Some(PlayersCommand::Add { names }) => add(out, &list, &names, class.as_ref()),
        Some(PlayersCommand::Import { file, may_move }) => {
            import(out, &list, &read(&file, class.as_ref())?, may_move)
        }
        Some(_) if class.is_some() => {
            Err(CommandError::refused("--class goes only with the list, add and import"))
        }
        Some(PlayersCommand::Rename { old, new }) => {
            let old = list.member(&old)?.name;
            list.rename(&old, &new)?;
            Ok(writeln!(out, "Renamed {old} to {new}.")?)
        }
        Some(PlayersCommand::Merge { from, into }) => {
            let (from, into) = (list.member(&from)?.name, list.member(&into)?.name);
            list.merge(&from, &into)?;
            let games = counted(list.member(&into)?.games, "game");
            Ok(writeln!(out, "Merged {from} into {into}, who now has {games}.")?)
        }
        Some(PlayersCommand::Remove { name, yes }) => remove(out, &list, &name, yes),
    }
}

fn print(
    out: &mut impl Write,
    list: &PlayerList,
    class: Option<&ClassName>,
    json: bool,
) -> Result<(), CommandError> {
    let roster = list.roster(class)?;
    if json {
        writeln!(out, "{:#}", players::json(&roster))?;
    } else if roster.members.is_empty() {
        note("Nobody is here yet. `reckon players add NAME` adds someone.");
    } else {
        write!(out, "{}", players::text(&roster))?;
    }
    Ok(())
}

fn add(
    out: &mut impl Write,
    list: &PlayerList,
    names: &[Player],
    class: Option<&ClassName>,
) -> Result<(), CommandError> {
    for (name, is_new) in names.iter().zip(list.add(names, class)?) {
        match (is_new, class) {
            (true, None) => writeln!(out, "Added {name}.")?,
            (true, Some(class)) => writeln!(out, "Added {name} to {class}.")?,
            (false, None) => writeln!(out, "{name} is here already.")?,
            (false, Some(class)) => {
                writeln!(out, "{name} is here already, and is now in {class}.")?
            }
        }
    }
    Ok(())
}

/// The list in a file. `class` is for everyone on it, whatever class it gives them.
fn read(path: &Path, class: Option<&ClassName>) -> Result<ClassList, CommandError> {
    let OwnList { name, text } = files::list::read(path).map_err(CommandError::Refused)?;
    let mut list =
        ClassList::read(&text).map_err(|why| CommandError::Refused(format!("{name} {why}")))?;
    if let Some(class) = class {
        for pupil in &mut list.pupils {
            pupil.class = Some(class.clone());
        }
    }
    Ok(list)
}

fn import(
    out: &mut impl Write,
    list: &PlayerList,
    class_list: &ClassList,
    may_move: bool,
) -> Result<(), CommandError> {
    let enrolments = list.enrol(&class_list.pupils, may_move)?;
    for enrolment in &enrolments {
        writeln!(out, "{}", players::enrolment_line(enrolment))?;
    }
    writeln!(out, "{}", players::enrolment_total(&enrolments))?;
    out.flush()?;
    note(class_list.summary());
    match enrolments.iter().filter(|enrolment| enrolment.was_left_out()).count() {
        0 => Ok(()),
        left_out => Err(CommandError::Refused(format!(
            "{} left out. If they have changed class, import again with --move; if not, add them \
             under other names with `reckon players add NAME --class CLASS`",
            counted(left_out, "pupil")
        ))),
    }
}

fn remove(
    out: &mut impl Write,
    list: &PlayerList,
    name: &Player,
    is_confirmed: bool,
) -> Result<(), CommandError> {
    let Member { name, games, .. } = list.member(name)?;
    let what = format!("{name} and their {}", counted(games, "game"));
    if !is_confirmed {
        if !io::stdin().is_terminal() {
            return Err(CommandError::Refused(format!("add --yes to remove {what} for good")));
        }
        note(format!("Remove {what} for good [yes/no]?"));
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        if !["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
            return Ok(writeln!(out, "{name} is kept.")?);
        }
    }
    list.remove(&name)?;
    writeln!(out, "Removed {what}.")?;
    let visitor = name.ending_in(" (visitor)");
    if list.member(&visitor).is_ok() {
        note(format!(
            "{visitor} is another player here; remove them too if they are the same person."
        ));
    }
    Ok(())
}
