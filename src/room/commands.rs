//! Everything that a host can ask of a room. Plain mode's words, the screen's keys and the help of
//! both are made from this one table.

use super::client::Client;
use super::handle::Room;
use super::message::{RoomOptions, WorkKind};
use super::server::Server;

pub struct HostCommand {
    /// What is typed in plain mode, and what the key is called on screen.
    pub word: &'static str,
    /// `None` is Enter. Two commands that are never offered together may share a key.
    pub key: Option<char>,
    pub help: &'static str,
    /// Whether it would do anything just now.
    pub is_offered: fn(&Client) -> bool,
    pub footer: Footer,
    pub action: HostAction,
}

/// Where the screen's footer shows a command. The help always does.
#[derive(Clone, Copy, PartialEq)]
pub enum Footer {
    Always,
    InLobby,
    Never,
}

#[derive(Clone, Copy)]
pub enum HostAction {
    Run(fn(&Room)),
    /// The view asks this question, and runs it on a yes.
    Confirm(&'static str, fn(&Room)),
    /// A guest may do this too.
    Show(RoomPage),
    /// The view asks for the work, and calls [`Room::set_work`].
    SetWork,
    /// The view asks whom and to what, and calls [`Room::rename`].
    Rename,
    /// The view asks whom and whether the host is sure, and calls [`Room::remove`].
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomPage {
    Lobby,
    Standings,
    MostMissed,
}

pub const START: HostCommand = HostCommand {
    word: "start",
    key: None,
    help: "starts everyone together",
    is_offered: |it| !it.status.lobby.is_racing() || it.can_start(),
    footer: Footer::Always,
    action: HostAction::Run(|room| room.change(Server::start)),
};

pub const GO_ON: HostCommand = HostCommand {
    word: "go on",
    key: Some('g'),
    help: "ends the wait for those still racing, who play on",
    is_offered: |it| it.status.lobby.is_racing(),
    footer: Footer::Always,
    action: HostAction::Run(|room| room.change(Server::show_podium)),
};

pub const COMMANDS: &[HostCommand] = &[
    START,
    GO_ON,
    HostCommand {
        word: "set",
        key: Some('s'),
        help: "changes the work",
        is_offered: |_| true,
        footer: Footer::Always,
        action: HostAction::SetWork,
    },
    HostCommand {
        word: "free play",
        key: Some('f'),
        help: "lets browsers play other games too",
        is_offered: |it| options(it).work_only,
        footer: Footer::InLobby,
        action: HostAction::Run(|room| room.change(|it| it.options.work_only = false)),
    },
    HostCommand {
        word: "work only",
        key: Some('f'),
        help: "keeps browsers to the work, which each player may start",
        is_offered: |it| !options(it).work_only,
        footer: Footer::InLobby,
        action: HostAction::Run(|room| room.change(Server::keep_to_the_work)),
    },
    HostCommand {
        word: "admit",
        key: Some('a'),
        help: "lets in everyone who is waiting",
        is_offered: |it| it.status.lobby.waiting().next().is_some(),
        footer: Footer::Always,
        action: HostAction::Run(|room| room.change(Server::admit_waiting)),
    },
    HostCommand {
        word: "standings",
        key: Some('b'),
        help: "shows the last race's standings",
        is_offered: |it| it.board.is_some(),
        footer: Footer::Always,
        action: HostAction::Show(RoomPage::Standings),
    },
    HostCommand {
        word: "missed",
        key: Some('m'),
        help: "shows what the room missed most, with its method",
        is_offered: |it| !it.most_missed().is_empty() && !it.status.lobby.is_racing(),
        footer: Footer::Always,
        action: HostAction::Show(RoomPage::MostMissed),
    },
    HostCommand {
        word: "lobby",
        key: Some('l'),
        help: "shows who is here, and what each is doing",
        is_offered: |_| true,
        footer: Footer::Always,
        action: HostAction::Show(RoomPage::Lobby),
    },
    HostCommand {
        word: "rename",
        key: Some('r'),
        help: "renames a guest, whose rounds and wins go with them",
        is_offered: Client::has_guests,
        footer: Footer::InLobby,
        action: HostAction::Rename,
    },
    HostCommand {
        word: "remove",
        key: Some('x'),
        help: "takes a guest out of the room, and locks it",
        is_offered: Client::has_guests,
        footer: Footer::InLobby,
        action: HostAction::Remove,
    },
    HostCommand {
        word: "web",
        key: Some('w'),
        help: "lets tablets and other browsers in",
        is_offered: |it| it.status.host.as_ref().is_some_and(|host| host.web.is_none()),
        footer: Footer::InLobby,
        action: HostAction::Run(Room::open_to_browsers),
    },
    HostCommand {
        word: "renew",
        key: Some('e'),
        help: "makes a new link and PIN, and forgets the class's devices",
        is_offered: |it| it.status.host.as_ref().is_some_and(|host| host.web.is_some()),
        footer: Footer::Never,
        action: HostAction::Confirm(
            "Renew the link? Everyone will need the new one next time, and to be admitted again.",
            Room::renew_link,
        ),
    },
    HostCommand {
        word: "lock",
        key: Some('k'),
        help: "makes newcomers wait to be admitted",
        is_offered: |it| !options(it).locked,
        footer: Footer::Never,
        action: HostAction::Run(|room| room.change(|it| it.options.locked = true)),
    },
    HostCommand {
        word: "unlock",
        key: Some('k'),
        help: "lets newcomers straight in",
        is_offered: |it| options(it).locked,
        footer: Footer::InLobby,
        action: HostAction::Run(|room| room.change(|it| it.options.locked = false)),
    },
    HostCommand {
        word: "handicap",
        key: Some('h'),
        help: "has each player race their own best",
        is_offered: |it| is_race(it) && !options(it).handicap,
        footer: Footer::InLobby,
        action: HostAction::Run(|room| room.change(|it| it.options.handicap = true)),
    },
    HostCommand {
        word: "level",
        key: Some('h'),
        help: "ends the handicap",
        is_offered: |it| is_race(it) && options(it).handicap,
        footer: Footer::InLobby,
        action: HostAction::Run(|room| room.change(|it| it.options.handicap = false)),
    },
    HostCommand {
        word: "leaders",
        key: Some('t'),
        help: "names only the leaders, and nobody who is last or still playing",
        is_offered: |it| !options(it).leaders_only,
        footer: Footer::InLobby,
        action: HostAction::Run(|room| room.change(|it| it.options.leaders_only = true)),
    },
    HostCommand {
        word: "everyone",
        key: Some('t'),
        help: "names everyone again",
        is_offered: |it| options(it).leaders_only,
        footer: Footer::InLobby,
        action: HostAction::Run(|room| room.change(|it| it.options.leaders_only = false)),
    },
    HostCommand {
        word: "overtime",
        key: Some('v'),
        help: "lets a race's open question be answered after the buzzer",
        is_offered: |it| is_race(it) && !options(it).overtime,
        footer: Footer::Never,
        action: HostAction::Run(|room| room.change(|it| it.options.overtime = true)),
    },
    HostCommand {
        word: "buzzer",
        key: Some('v'),
        help: "ends a race at the buzzer again",
        is_offered: |it| is_race(it) && options(it).overtime,
        footer: Footer::Never,
        action: HostAction::Run(|room| room.change(|it| it.options.overtime = false)),
    },
    HostCommand {
        word: "silence",
        key: Some('z'),
        help: "stops every device's sounds and reading aloud",
        is_offered: |it| !options(it).silent,
        footer: Footer::Never,
        action: HostAction::Run(|room| room.change(|it| it.options.silent = true)),
    },
    HostCommand {
        word: "sound",
        key: Some('z'),
        help: "allows sound again",
        is_offered: |it| options(it).silent,
        footer: Footer::Never,
        action: HostAction::Run(|room| room.change(|it| it.options.silent = false)),
    },
    HostCommand {
        word: "address",
        key: Some('n'),
        help: "shows a code for this machine's next address",
        is_offered: |_| true,
        footer: Footer::Never,
        action: HostAction::Run(Room::show_next_address),
    },
];

fn options(client: &Client) -> RoomOptions {
    client.status.lobby.options
}

fn is_race(client: &Client) -> bool {
    client.status.lobby.kind == WorkKind::Race
}

impl HostCommand {
    /// The command that a typed line starts with, and the rest of the line.
    pub fn read(line: &str) -> Option<(&'static Self, &str)> {
        COMMANDS.iter().find_map(|command| {
            let mut rest = line.trim();
            for wanted in command.word.split(' ') {
                let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                if !word.eq_ignore_ascii_case(wanted) {
                    return None;
                }
                rest = after.trim_start();
            }
            Some((command, rest))
        })
    }

    pub fn is_open_to(&self, client: &Client) -> bool {
        client.is_host() || matches!(self.action, HostAction::Show(_))
    }

    /// Carries out a command that needs nothing from the view.
    pub fn run(&self, room: &Room) {
        if let HostAction::Run(run) = self.action {
            run(room);
        }
    }
}
