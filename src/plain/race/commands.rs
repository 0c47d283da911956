//! Carrying out the commands that are typed in a room.

use std::error::Error;
use std::io::{self, IsTerminal};

use itertools::Itertools;

use super::lines;
use crate::engine::text::excerpt;
use crate::games::Player;
use crate::games::race::SeatId;
use crate::plain::console::Console;
use crate::room::{COMMANDS, Client, HostAction, HostCommand, RoomPage, question_on_removing};
use crate::session::Work;
use crate::stderr::note;

/// Reads the words after `set` as the command line would read them after `reckon host`.
pub type ReadWork<'a> = &'a dyn Fn(&str) -> Result<Work, String>;

/// How a command is typed.
fn usage(command: &HostCommand) -> String {
    let argument = match command.action {
        HostAction::SetWork => " GAME FLAGS",
        HostAction::Rename => " NAME = NEW",
        HostAction::Remove => " NAME",
        HostAction::Run(_) | HostAction::Confirm(..) | HostAction::Show(_) => "",
    };
    format!("{}{argument}", command.word)
}

/// The command on a typed line, and its argument.
pub fn read<'a>(line: &'a str, client: &Client) -> Option<(&'static HostCommand, &'a str)> {
    HostCommand::read(line).filter(|(command, _)| command.is_open_to(client))
}

pub fn help(client: &Client) -> String {
    let open = COMMANDS.iter().filter(|command| command.is_open_to(client));
    open.map(|command| format!("{:<18} {}", usage(command), command.help)).join("\n")
}

pub fn obey(
    (command, argument): (&HostCommand, &str),
    client: &Client,
    console: &mut Console,
    read_work: ReadWork,
) -> Result<(), Box<dyn Error>> {
    let room = &client.room;
    match (command.action, argument) {
        (HostAction::Run(run), "") => run(room),
        (HostAction::Confirm(question, run), "") => match is_sure(question, console)? {
            true => run(room),
            false => note("Nothing has changed."),
        },
        (HostAction::Show(page), "") => {
            for line in page_lines(page, client)? {
                console.say(&line)?;
            }
        }
        (HostAction::SetWork, words) if !words.is_empty() => room.set_work(read_work(words)?),
        (HostAction::Rename, names) if let Some((old, new)) = names.rsplit_once('=') => {
            room.rename(find(old, client)?.0, new.parse::<Player>()?);
        }
        (HostAction::Remove, name) if !name.is_empty() => {
            let (seat, name) = find(name, client)?;
            match is_sure(&question_on_removing(&name), console)? {
                true => room.remove(seat),
                false => note(format!("{name} stays.")),
            }
        }
        _ => return Err(format!("it is typed as `{}`", usage(command)).into()),
    }
    Ok(())
}

/// A script has no line to spare for a question that it didn't expect, so it isn't asked.
fn is_sure(question: &str, console: &mut Console) -> Result<bool, Box<dyn Error>> {
    Ok(!io::stdin().is_terminal() || console.confirm(&format!("{question} [yes/no] "))?)
}

pub fn unknown(line: &str) -> String {
    format!("`{}` is not a command; `help` lists them", excerpt(line))
}

fn page_lines(page: RoomPage, client: &Client) -> Result<Vec<String>, &'static str> {
    match (page, &client.board, client.most_missed()) {
        (RoomPage::Lobby, ..) => Ok(lines::lobby(client)),
        (RoomPage::Standings, Some(board), _) => Ok(lines::standings(board, &client.status.lobby)),
        (RoomPage::Standings, None, _) => Err("there has been no race yet"),
        (RoomPage::MostMissed, _, []) => Err("nothing was missed in the last race"),
        (RoomPage::MostMissed, _, missed) => Ok(missed.iter().map(lines::most_missed).collect()),
    }
}

/// The guest who is called `name`.
fn find(name: &str, client: &Client) -> Result<(SeatId, Player), String> {
    let name: Player = name.parse()?;
    match client.status.lobby.members.iter().find(|member| member.player == name) {
        Some(member) if Some(member.seat) == client.status.seat => Err(format!("{name} is you")),
        Some(member) => Ok((member.seat, member.player.clone())),
        None => Err(format!("nobody in the room is called {name}")),
    }
}
