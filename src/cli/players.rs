//! `reckon players`: listing, changing and removing them.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use itertools::Itertools;

use super::error::{CommandError, tell_done};
use super::globals::{ConfigUse, Globals};
use crate::class::{ClassList, ClassName};
use crate::engine::text::counted;
use crate::export::players;
use crate::files;
use crate::games::{OwnList, Player};
use crate::session::{PlayerList, SAVE_PATIENCE, SessionError};
use crate::stderr::note;

#[derive(Debug, Args)]
pub struct PlayersFlags {
    #[command(subcommand)]
    command: Option<PlayersCommand>,
    /// The class to list, move or remove; with add or import, put the players in it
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
    /// Move everyone in --class to another class
    Move { to: ClassName },
    /// Take back the last merge, rename, move or import
    Undo,
    /// Remove a player, or everyone in --class, with all their games, for good
    Remove {
        name: Option<Player>,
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
    let done = match (command, &class) {
        (None, _) => return print(out, &list, class.as_ref(), json),
        (Some(PlayersCommand::Import { file, may_move }), _) => {
            return import(out, &list, &read(&file, class.as_ref())?, may_move);
        }
        (Some(PlayersCommand::Remove { name, yes }), _) => {
            return remove(out, &list, name, class, yes);
        }
        (Some(PlayersCommand::Add { names }), _) => add(&list, &names, class.as_ref()),
        (Some(PlayersCommand::Move { to }), Some(from)) => list.move_class(from, &to),
        (Some(PlayersCommand::Move { to }), None) => {
            return Err(CommandError::Refused(format!(
                "say which class moves, as in `reckon players move --class 4B {to}`"
            )));
        }
        (Some(_), Some(_)) => {
            return Err(CommandError::refused("--class doesn't go with rename, merge or undo"));
        }
        (Some(PlayersCommand::Rename { old, new }), None) => rename(&list, &old, &new),
        (Some(PlayersCommand::Merge { from, into }), None) => merge(&list, &from, &into),
        (Some(PlayersCommand::Undo), None) => list.undo(),
    };
    tell_done(out, &done.map_err(CommandError::nothing_changed)?)
}

fn rename(list: &PlayerList, old: &Player, new: &Player) -> Result<String, SessionError> {
    let old = list.member(old)?.name;
    list.rename(&old, new)?;
    Ok(format!("Renamed {old} to {new}."))
}

fn merge(list: &PlayerList, from: &Player, into: &Player) -> Result<String, SessionError> {
    let (from, into) = (list.member(from)?.name, list.member(into)?.name);
    let games = counted(list.merge(&from, &into)?, "game");
    Ok(format!(
        "Merged {from} into {into}, who now has {games}. `reckon players undo` takes that back."
    ))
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
    list: &PlayerList,
    names: &[Player],
    class: Option<&ClassName>,
) -> Result<String, SessionError> {
    let line = |(name, is_new)| match (is_new, class) {
        (true, None) => format!("Added {name}."),
        (true, Some(class)) => format!("Added {name} to {class}."),
        (false, None) => format!("{name} is here already."),
        (false, Some(class)) => format!("{name} is here already, and is now in {class}."),
    };
    Ok(names.iter().zip(list.add(names, class)?).map(line).join("\n"))
}

/// The list in a file. `class` is for everyone on it, whatever class it gives them.
fn read(path: &Path, class: Option<&ClassName>) -> Result<ClassList, CommandError> {
    let OwnList { name, text } = files::list::read(path).map_err(CommandError::Refused)?;
    let mut list =
        ClassList::read(&text).map_err(|why| CommandError::Refused(format!("{name} {why}")))?;
    note(format!("Took {} from {name}.", counted(list.pupils.len(), "pupil")));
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
    let enrolments =
        list.enrol(&class_list.pupils, may_move).map_err(CommandError::nothing_changed)?;
    let lines = enrolments.iter().map(players::enrolment_line);
    tell_done(out, &lines.chain([players::enrolment_total(&enrolments)]).join("\n"))?;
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
    name: Option<Player>,
    class: Option<ClassName>,
    is_confirmed: bool,
) -> Result<(), CommandError> {
    let members = match (&name, &class) {
        (Some(name), None) => list.member(name).map(|member| vec![member]),
        (None, Some(class)) => list.roster(Some(class)).map(|roster| roster.members),
        _ => return Err(CommandError::refused("give either a player's name or --class NAME")),
    };
    let members = members.map_err(CommandError::nothing_changed)?;
    let names = members.iter().map(|member| member.name.clone()).collect_vec();
    let who = match class {
        Some(class) => format!("the {} of {class}", counted(members.len(), "pupil")),
        None => names.iter().join(""),
    };
    let games = counted(members.iter().map(|member| member.games).sum(), "game");
    if !is_confirmed {
        if !io::stdin().is_terminal() {
            let why = format!("add --yes to remove {who} and their {games} for good");
            return Err(CommandError::Refused(why));
        }
        note(format!("Remove {who} and their {games} for good [yes/no]?"));
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        if !["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
            return Ok(writeln!(out, "Nobody was removed.")?);
        }
    }
    let warning = list.remove(&names).map_err(CommandError::nothing_changed)?;
    let told = tell_done(out, &format!("Removed {who} and their {games}."));
    let visitors = names.iter().map(|name| name.ending_in(" (visitor)")).collect_vec();
    for visitor in list.roster(None).unwrap_or_default().names().filter(|it| visitors.contains(it))
    {
        note(format!(
            "{visitor} is another player here; remove them too if they are the same person."
        ));
    }
    warning.map_or(told, |warning| Err(CommandError::Failed(warning)))
}
