//! What a host can type.

use crate::engine::text::excerpt;
use crate::games::Player;
use crate::games::race::SeatId;
use crate::room::{Control, Lobby};

pub const COMMANDS: &str =
    "`go on`, `rename NAME = NEW`, `remove NAME`, `lock`, `unlock`, `admit`, `web` or `address`";

/// What a line that is not empty asks for, or why that can't be done.
pub fn read_command(line: &str, lobby: &Lobby) -> Result<Control, String> {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    Ok(match (verb.to_lowercase().as_str(), rest.trim()) {
        ("go", on) if on.eq_ignore_ascii_case("on") => Control::GoOn,
        ("lock", "") => Control::Lock(true),
        ("unlock", "") => Control::Lock(false),
        ("admit", "") => Control::AdmitAll,
        ("web", "") => Control::OpenToBrowsers,
        ("address", "") => Control::NextAddress,
        ("remove", name) => Control::Remove(seat_of(name, lobby)?),
        ("rename", names) if let Some((old, new)) = names.rsplit_once('=') => {
            Control::Rename(seat_of(old, lobby)?, new.parse()?)
        }
        _ => return Err(format!("`{}` is none of {COMMANDS}", excerpt(line))),
    })
}

fn seat_of(name: &str, lobby: &Lobby) -> Result<SeatId, String> {
    let name: Player = name.parse()?;
    let member = lobby.members.iter().find(|member| member.player == name);
    member.map(|member| member.seat).ok_or(format!("nobody in the room is called {name}"))
}
