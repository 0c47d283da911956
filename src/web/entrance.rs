//! One connection from its first byte to its last: the PIN, who the player is, and then their keys.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use super::browser::BrowserEvent;
use super::http;
use super::message::{FromPage, ListedName, SeatEnding, ToPage, Window, sentence};
use super::seats::{BrowserSeats, Newcomer};
use super::socket::{PageReader, PageWriter};
use crate::class::Roster;
use crate::games::Player;
use crate::games::race::Presence;
use crate::room::{Admission, Incoming, RoomStatus, TurnedAway, cut};

const WRONG_PIN: &str =
    "That is not this room's PIN. It may be an old one: ask the host for today's.";

pub fn serve(incoming: &Incoming, seats: &BrowserSeats) {
    if let Some(reader) = http::serve(&incoming.socket) {
        let writer = PageWriter::new(Arc::clone(&incoming.socket));
        attend(incoming, seats, PageReader::new(reader, writer.clone()), &writer);
        cut(&incoming.socket);
    }
}

fn attend(
    incoming: &Incoming,
    seats: &BrowserSeats,
    mut reader: PageReader,
    writer: &PageWriter,
) -> Option<()> {
    let FromPage::Hello { pin, token, device, window } = reader.read()? else { return None };
    let seat = token.and_then(|token| seats.resume(&token));
    // A seat outlasts a renewal of the PIN.
    if let Err(why) = incoming.check(|| (seat.is_some() || seats.has_pin(&pin)).then_some(())) {
        let problem = match why {
            TurnedAway::WrongGuess => WRONG_PIN,
            TurnedAway::TooManyGuesses => "Too many wrong PINs. Try again in a minute.",
            TurnedAway::NoRoom => "The room is full. Try again when someone has left.",
        };
        writer.send(&ToPage::AskPin { problem });
        return None;
    }
    let (player, window) = match seat {
        Some(Ok(player)) => (player, window),
        Some(Err(ending)) => {
            writer.send(&ending.into());
            return None;
        }
        None => Entrance::new(seats, writer, pin, device, window).ask(&mut reader)?,
    };
    player.send(BrowserEvent::Connected(incoming.id, writer.clone(), window)).ok()?;
    while let Some(message) = read(&mut reader, writer) {
        // Once the player has gone, the page hangs up when it has read why.
        player.send(BrowserEvent::Input(incoming.id, Instant::now(), message)).ok();
    }
    player.send(BrowserEvent::Disconnected(incoming.id)).ok()
}

/// Each beat is answered, which tells the page that the host is still there.
fn read(reader: &mut PageReader, writer: &PageWriter) -> Option<FromPage> {
    let message = reader.read()?;
    if matches!(message, FromPage::Beat) {
        writer.send(&ToPage::Beat);
    }
    Some(message)
}

/// What a page is being asked.
#[derive(Clone, PartialEq)]
enum EntranceStep {
    IfSame(Player),
    Name,
    Which(Vec<Player>),
}

/// Finding out who is at a page that has given the PIN.
struct Entrance<'a> {
    seats: &'a BrowserSeats,
    writer: &'a PageWriter,
    pin: String,
    device: Option<String>,
    /// Whom the device was last admitted as.
    owner: Option<Player>,
    class: Option<Roster>,
    question: EntranceStep,
    window: Window,
}

impl<'a> Entrance<'a> {
    fn new(
        seats: &'a BrowserSeats,
        writer: &'a PageWriter,
        pin: String,
        device: Option<String>,
        window: Window,
    ) -> Self {
        let owner = device.as_deref().and_then(|token| seats.owner_of(token));
        let question = owner.clone().map_or(EntranceStep::Name, EntranceStep::IfSame);
        let class = seats.profiles.class_list().unwrap_or_default();
        Self { seats, writer, pin, device, owner, class, question, window }
    }

    /// Asks until a name is taken, and gives the way to its player.
    fn ask(mut self, reader: &mut PageReader) -> Option<(SyncSender<BrowserEvent>, Window)> {
        let (mut asked, mut message) = (None, FromPage::Beat);
        loop {
            let Some(room) = self.seats.room_status() else {
                self.writer.send(&SeatEnding::Closed.into());
                return None;
            };
            if !self.seats.has_pin(&self.pin) {
                self.writer.send(&ToPage::AskPin { problem: WRONG_PIN });
                return None;
            }
            match message {
                FromPage::Join { name, is_picked } => match self.join(&name, is_picked, &room) {
                    Ok(Some(player)) => return Some((player, self.window)),
                    Ok(None) => {}
                    Err(problem) => _ = self.writer.send(&ToPage::Refused { problem }),
                },
                FromPage::NotMe => self.question = EntranceStep::Name,
                FromPage::Window { window } => self.window = window,
                _ => {}
            }
            // The page beats every second, so its list follows who is in the room.
            let question = self.worded(&room);
            if asked.as_ref() != Some(&question) {
                self.writer.send(&question);
                asked = Some(question);
            }
            message = read(reader, self.writer)?;
        }
    }

    /// While the room is locked, only a device that has been admitted before sees names.
    fn sees_names(&self, room: &RoomStatus) -> bool {
        !room.lobby.options.locked || self.owner.is_some()
    }

    fn worded(&self, room: &RoomStatus) -> ToPage {
        let listed = |name: &Player| {
            let mut members = room.lobby.members.iter();
            let is_in_use = members.any(|it| it.player == *name && it.presence != Presence::Gone);
            ListedName { name: name.clone(), is_in_use }
        };
        let is_locked = room.lobby.options.locked;
        match &self.question {
            EntranceStep::IfSame(name) => ToPage::AskIfSame { name: name.clone() },
            _ if !self.sees_names(room) => ToPage::AskName { names: Vec::new(), is_locked },
            EntranceStep::Which(names) => {
                ToPage::AskWhich { names: names.iter().map(listed).collect() }
            }
            EntranceStep::Name => {
                let names = self.class.iter().flat_map(Roster::names).map(listed).collect();
                ToPage::AskName { names, is_locked }
            }
        }
    }

    /// `None` if the name leads to another question.
    fn join(
        &mut self,
        name: &str,
        is_picked: bool,
        room: &RoomStatus,
    ) -> Result<Option<SyncSender<BrowserEvent>>, String> {
        let name: Player = name.parse().map_err(sentence)?;
        if name.is_guest() {
            return Err("The others need to know who you are.".into());
        }
        let fitting = match &self.class {
            Some(class) if !is_picked => class.fitting(&name),
            _ => Vec::new(),
        };
        let name = match fitting[..] {
            [pupil] => pupil.clone(),
            [_, _, ..] if self.sees_names(room) => {
                self.question = EntranceStep::Which(fitting.into_iter().cloned().collect());
                return Ok(None);
            }
            _ => name,
        };
        // The host may have removed its owner since the page asked.
        self.owner = self.device.as_deref().and_then(|token| self.seats.owner_of(token));
        let (player, has_record) = self.seats.profiles.identify(name);
        let admission = if self.owner.as_ref() == Some(&player) {
            Admission::Remembered
        } else if has_record || self.class.is_some() {
            Admission::ByHost
        } else {
            Admission::UnlessLocked
        };
        let newcomer = Newcomer {
            player,
            device: self.device.clone(),
            pin: self.pin.clone(),
            admission,
            window: self.window,
        };
        self.seats.join(newcomer).map(Some)
    }
}
