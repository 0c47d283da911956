//! One connection from its first byte to its last: the PIN, a name, and then the player's keys.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use super::browser::BrowserEvent;
use super::http;
use super::message::{FromPage, ToPage, Window};
use super::seats::BrowserSeats;
use super::socket::{PageReader, PageWriter};
use crate::room::{Incoming, TurnedAway, cut};

pub fn serve(incoming: &Incoming, pin: &str, seats: &BrowserSeats) {
    if let Some(reader) = http::serve(&incoming.socket) {
        let writer = PageWriter::new(Arc::clone(&incoming.socket));
        attend(incoming, pin, seats, PageReader::new(reader), &writer);
        cut(&incoming.socket);
    }
}

fn attend(
    incoming: &Incoming,
    pin: &str,
    seats: &BrowserSeats,
    mut reader: PageReader,
    writer: &PageWriter,
) -> Option<()> {
    let FromPage::Hello { pin: guess, token, mut window } = reader.read()? else { return None };
    if let Err(why) = incoming.check(|| (guess == pin).then_some(())) {
        let problem = match why {
            TurnedAway::WrongGuess => "That is not this room's PIN.",
            TurnedAway::TooManyGuesses => "Too many wrong PINs. Try again in a minute.",
            TurnedAway::NoRoom => "The room is full.",
        };
        writer.send(&ToPage::AskPin { problem });
        return None;
    }
    let resumed = token.and_then(|token| seats.resume(&token));
    let player = resumed.or_else(|| ask_name(seats, &mut reader, writer, &mut window))?;
    player.send(BrowserEvent::Connected(incoming.id, writer.clone(), window)).ok()?;
    while let Some(message) = read_past_beats(&mut reader, writer) {
        // Once the player has gone, the page hangs up when it has read why.
        player.send(BrowserEvent::Input(incoming.id, Instant::now(), message)).ok();
    }
    player.send(BrowserEvent::Disconnected(incoming.id)).ok()
}

/// Each beat is answered, which tells the page that the host is still there.
fn read_past_beats(reader: &mut PageReader, writer: &PageWriter) -> Option<FromPage> {
    loop {
        match reader.read()? {
            FromPage::Beat => _ = writer.send(&ToPage::Beat),
            message => return Some(message),
        }
    }
}

/// Asks until a name is taken, and gives the way to its player.
fn ask_name(
    seats: &BrowserSeats,
    reader: &mut PageReader,
    writer: &PageWriter,
    window: &mut Window,
) -> Option<SyncSender<BrowserEvent>> {
    let names = seats.profiles.class_list().unwrap_or_default();
    let ask = |problem| _ = writer.send(&ToPage::AskName { names: names.clone(), problem });
    ask(None);
    loop {
        match read_past_beats(reader, writer)? {
            FromPage::Join { name, token } => match seats.join(&name, token.as_deref(), *window) {
                Ok(player) => return Some(player),
                Err(problem) => ask(Some(problem)),
            },
            FromPage::Window { window: resized } => *window = resized,
            _ => {}
        }
    }
}
