//! What a guest has to tell the host. It is all kept, so that whatever a lost connection swallowed
//! can be sent again.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use super::connection::MessageWriter;
use super::limits::CHARS_A_PART;
use super::message::{Encoded, StartOrder, ToHost};
use crate::engine::{Millis, Seed, Timed};
use crate::games::race::{Move, SoloActivity};

/// The player's round in the latest race.
#[derive(Default)]
struct RoundLog {
    seed: Seed,
    inputs: Vec<Timed>,
    /// How far the round has run since its last input.
    clock: Option<Millis>,
    /// How many inputs the host has, or has been sent on this connection.
    sent: usize,
    is_in_play: bool,
}

#[derive(Default)]
struct Outgoing {
    writer: Option<MessageWriter>,
    /// Still true after a goodbye has taken the writer, while that may be on its way.
    is_connected: bool,
    /// Whether the host has said on this connection how many inputs it has.
    is_welcome: bool,
    has_left: bool,
    log: RoundLog,
    /// The latest since the last race.
    activity: Option<SoloActivity>,
    /// The recordings of rounds played alone that the host has yet to say it has. The first is on
    /// its way.
    rounds: VecDeque<String>,
}

impl Outgoing {
    fn send(&self, message: &ToHost) {
        if let Some(writer) = &self.writer {
            writer.send(&Encoded::of(message));
        }
    }

    fn send_unsent_moves(&mut self) {
        let RoundLog { seed, ref inputs, clock, sent, .. } = self.log;
        if !self.is_welcome {
            return;
        }
        let Some(unsent) = inputs.get(sent..) else { return };
        for played in unsent.iter().cloned().map(Move::Input).chain(clock.map(Move::Clock)) {
            self.send(&ToHost::Move(seed, played));
        }
        self.log.sent = self.log.inputs.len();
    }

    fn send_first_round(&self) {
        if self.is_welcome
            && let Some(recording) = self.rounds.front()
        {
            let chars = recording.chars().collect_vec();
            let mut parts = chars.chunks(CHARS_A_PART).peekable();
            while let Some(part) = parts.next() {
                let (text, is_last) = (String::from_iter(part), parts.peek().is_none());
                self.send(&ToHost::RoundPart { text, is_last });
            }
        }
    }

    fn say_goodbye(&mut self) {
        self.send(&ToHost::Leave);
        self.writer = None;
    }
}

/// Shared by the front end and the guest's thread. Nothing here waits on the network.
#[derive(Default)]
pub struct Outbox(Mutex<Outgoing>);

impl Outbox {
    fn outgoing(&self) -> MutexGuard<'_, Outgoing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn connect(&self, writer: MessageWriter) {
        let mut outgoing = self.outgoing();
        (outgoing.writer, outgoing.is_connected) = (Some(writer), true);
        if outgoing.has_left {
            outgoing.say_goodbye();
        }
    }

    pub fn disconnect(&self) {
        let mut outgoing = self.outgoing();
        (outgoing.writer, outgoing.is_connected, outgoing.is_welcome) = (None, false, false);
    }

    /// Sends all but the `received` inputs that the host already has, if it still wants any.
    pub fn resend_after(&self, received: Option<usize>) {
        let mut outgoing = self.outgoing();
        outgoing.log.sent = received.unwrap_or(outgoing.log.inputs.len());
        outgoing.is_welcome = true;
        outgoing.send_unsent_moves();
        if let Some(activity) = outgoing.activity {
            outgoing.send(&ToHost::Activity(activity));
        }
        outgoing.send_first_round();
    }

    /// Begins a new round, of which the host already has `received` inputs.
    pub fn start(&self, &StartOrder { seed, plays, .. }: &StartOrder, received: usize) {
        let log = RoundLog { seed, sent: received, is_in_play: plays, ..RoundLog::default() };
        let mut outgoing = self.outgoing();
        (outgoing.log, outgoing.activity) = (log, None);
    }

    /// Of these, only the latest activity is sent again if it is lost.
    pub fn send(&self, message: &ToHost) {
        let mut outgoing = self.outgoing();
        if let ToHost::Activity(activity) = message {
            outgoing.activity = Some(*activity);
        }
        outgoing.send(message);
    }

    pub fn hand_in(&self, recording: String) {
        let mut outgoing = self.outgoing();
        outgoing.rounds.push_back(recording);
        if outgoing.rounds.len() == 1 {
            outgoing.send_first_round();
        }
    }

    pub fn note_round_received(&self) {
        let mut outgoing = self.outgoing();
        outgoing.rounds.pop_front();
        outgoing.send_first_round();
    }

    pub fn has_unsent_rounds(&self) -> bool {
        !self.outgoing().rounds.is_empty()
    }

    pub fn play(&self, seed: Seed, moves: Vec<Move>, is_over: bool) {
        let mut outgoing = self.outgoing();
        let log = &mut outgoing.log;
        if log.seed != seed || moves.is_empty() {
            return;
        }
        log.is_in_play = !is_over;
        for played in moves {
            match played {
                Move::Input(timed) => {
                    log.inputs.push(timed);
                    log.clock = None;
                }
                Move::Clock(at) => log.clock = Some(at),
            }
        }
        outgoing.send_unsent_moves();
    }

    pub fn answer_goodbye(&self) {
        self.outgoing().say_goodbye();
    }

    /// Gives whether the host is being told, so that the program should wait for it to hang up.
    pub fn leave(&self) -> bool {
        let mut outgoing = self.outgoing();
        outgoing.has_left = true;
        outgoing.say_goodbye();
        outgoing.is_connected
    }

    pub fn has_left(&self) -> bool {
        self.outgoing().has_left
    }

    pub fn is_playing(&self) -> bool {
        self.outgoing().log.is_in_play
    }
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, TcpListener, TcpStream};

    use super::*;
    use crate::engine::Input;
    use crate::room::cipher::{KeyExchange, Side};
    use crate::room::code::Secret;
    use crate::room::connection::Connection;
    use crate::room::limits::Timing;

    fn answer() -> Vec<Move> {
        vec![Move::Input(Timed { at: Millis(1), input: Input::line("7") })]
    }

    #[test]
    fn after_a_cut_answers_wait_until_the_host_says_how_many_it_has() {
        let outbox = Outbox::default();
        outbox.resend_after(Some(0));
        outbox.play(Seed::default(), answer(), false);
        outbox.disconnect();
        outbox.play(Seed::default(), answer(), false);
        assert_eq!(outbox.outgoing().log.sent, 1);
        outbox.resend_after(Some(1));
        assert_eq!(outbox.outgoing().log.sent, 2);
    }

    #[test]
    fn a_guest_who_leaves_as_the_room_closes_waits_for_their_goodbye_to_arrive() {
        let host = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let socket = TcpStream::connect(host.local_addr().unwrap()).unwrap();
        let [(exchange, _), (_, share)] =
            [Side::Guest, Side::Host].map(|side| KeyExchange::start(side, Secret::new(0)));
        let ciphers = exchange.finish(&share).unwrap();
        let (_reader, writer) =
            Connection::new(socket.into()).split(ciphers, 0, Timing::default()).unwrap();
        let outbox = Outbox::default();
        outbox.connect(writer);
        outbox.answer_goodbye();
        assert!(outbox.leave());
        outbox.disconnect();
        assert!(!outbox.leave());
    }

    #[test]
    fn an_answer_from_another_race_is_not_kept() {
        let outbox = Outbox::default();
        outbox.play(Seed(5), answer(), false);
        assert!(outbox.outgoing().log.inputs.is_empty());
    }
}
