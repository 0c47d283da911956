//! `reckon host` and `reckon join`.

use std::process::ExitCode;

use super::args::{HostFlags, JoinFlags};
use super::error::CommandError;
use super::game_args::PlayFlags;
use super::globals::{ConfigUse, Globals};
use super::play::{full_screen, is_plain};
use super::work::{AskedWork, read_typed};
use crate::games::Player;
use crate::plain;
use crate::room::{Closed, Hosting, Joining, Room, RoomOptions};
use crate::session::{BrowserProfiles, Session};
use crate::ui::Route;
use crate::web::WebServer;

pub fn host(
    globals: &Globals,
    flags: HostFlags,
    before: PlayFlags,
) -> Result<ExitCode, CommandError> {
    let HostFlags { listen, players, watch, handicap, leaders, web, class, work } = flags;
    let is_lesson = class.is_some() && work.are_given();
    let AskedWork { work, session, play } = work.read(globals, before)?;
    let player = (!watch).then(|| player(&session));
    let usual = Hosting::new(&session.profile.config, session.archive.clone(), work, player);
    let options = RoomOptions {
        handicap,
        leaders_only: leaders,
        starts_at: players,
        is_lesson,
        work_only: is_lesson,
        ..usual.options
    };
    let hosting =
        Hosting { listen: listen.or(usual.listen), class: class.clone(), options, ..usual };
    let wants_web = web || class.is_some();
    let profiles = BrowserProfiles::new(&session, class);
    profiles.class_list()?;
    let room = Room::host(hosting, Some(WebServer::idle(profiles))).map_err(|why| {
        match why.is_refusal() {
            true => CommandError::refused(why),
            false => CommandError::Failed(why.to_string()),
        }
    })?;
    if wants_web {
        room.open_to_browsers();
        room.await_link();
    }
    attend(globals, session, room, play.plain, players.is_some())
}

pub fn join(
    globals: &Globals,
    flags: JoinFlags,
    before: PlayFlags,
) -> Result<ExitCode, CommandError> {
    if before.seed.is_some() || before.daily {
        return Err(CommandError::refused(
            "the host picks the questions, so `join` takes no --seed or --daily",
        ));
    }
    let code = flags.code.concat().parse().map_err(CommandError::refused)?;
    let saving = !flags.no_save && !before.no_save;
    let mut session = globals.session(ConfigUse::Appearance, saving)?;
    if player(&session).is_guest() {
        let no_name = || CommandError::refused("a guest needs a name: give one with --player NAME");
        let name = plain::ask_name()?.ok_or_else(no_name)?;
        let named = Globals { config: globals.config.clone(), player: Some(name) };
        session = named.session(ConfigUse::Appearance, saving)?;
    }
    let usual = Joining::new(code, player(&session), &session.archive);
    let joining = Joining { address: flags.address, ..usual };
    let mut room = Room::join(joining.clone()).answered();
    if let Err(Closed::WhichName(names)) = &room
        && let Some(player) = plain::ask_which(names)?
    {
        room = Room::join(Joining { player, ..joining }).answered();
    }
    let room = room.map_err(|why| CommandError::Failed(why.to_string()))?;
    attend(globals, session, room, flags.plain || before.plain, false)
}

fn player(session: &Session) -> Player {
    session.profile.settle_player();
    session.profile.known_player().unwrap_or_default()
}

fn attend(
    globals: &Globals,
    session: Session,
    room: Room,
    plain: bool,
    is_single: bool,
) -> Result<ExitCode, CommandError> {
    let status = match is_plain(plain) {
        true => plain::attend(&session, &room, is_single, &|line| read_typed(globals, line))?,
        false => full_screen(session, Route::Room(room.clone()))?,
    };
    match room.status().loss() {
        Some(why) if status == ExitCode::SUCCESS => Err(CommandError::Failed(why.to_string())),
        _ => Ok(status),
    }
}
