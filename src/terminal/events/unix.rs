//! Reading keys from a Unix terminal.
//!
//! crossterm's reader waits for ever for the rest of half an escape sequence, swallowing digits and
//! Ctrl-C meanwhile, and spins once the terminal has gone. So the bytes are read here.

use std::io;
use std::task::Poll;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, read};

use super::event::TerminalEvent;
use super::sequence::{ESC, parse};
use crate::ui::{Key, MAX_PASTE_BYTES};

const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// The most that is kept of one key's sequence.
const MAX_PENDING: usize = 2048;
/// Past this, only enough of a paste is kept to see it end.
const PASTE_KEPT: usize = PASTE_START.len() + MAX_PASTE_BYTES;

/// How long the rest of a sequence is waited for. A paste may come in bursts over a slow link.
const KEY_TIMEOUT: Duration = Duration::from_millis(30);
const PASTE_TIMEOUT: Duration = Duration::from_secs(2);

/// Sends each key and paste. Returns when the terminal has gone.
pub fn read_keys(send: impl Fn(TerminalEvent)) {
    let (stdin, mut decoder, mut chunk) = (io::stdin(), Decoder::default(), [0; MAX_PENDING]);
    loop {
        let timeout = decoder.timeout().and_then(|time| Timespec::try_from(time).ok());
        let ready = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], timeout.as_ref());
        match ready.and_then(|count| (count > 0).then(|| read(&stdin, &mut chunk)).transpose()) {
            Ok(None) => decoder.give_up(&send),
            Ok(Some(length @ 1..)) => decoder.feed(&chunk[..length], &send),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(Some(_)) | Err(_) => return,
        }
    }
}

/// Gathers bytes until they make a key or a paste, or can't.
#[derive(Default)]
struct Decoder {
    pending: Vec<u8>,
}

impl Decoder {
    fn is_pasting(&self) -> bool {
        self.pending.starts_with(PASTE_START)
    }

    fn timeout(&self) -> Option<Duration> {
        let timeout = if self.is_pasting() { PASTE_TIMEOUT } else { KEY_TIMEOUT };
        (!self.pending.is_empty()).then_some(timeout)
    }

    /// Drops what is pending, unless it is presses of the Esc key.
    fn give_up(&mut self, send: &impl Fn(TerminalEvent)) {
        let pending = std::mem::take(&mut self.pending);
        if pending.iter().all(|&byte| byte == ESC) {
            for _ in pending {
                send(TerminalEvent::Key(Key::Esc));
            }
        }
    }

    /// Whether `byte` belongs to the pending sequence. Alt with a key is sent as Esc and that key in
    /// one read. Nobody presses Esc and then a key so fast, which tells the two apart.
    fn continues(&self, byte: u8, is_same_read: bool) -> bool {
        const CONTINUATION_BYTES: std::ops::Range<u8> = 0x80..0xc0;
        let opens_sequence = b"[O".contains(&byte);
        match self.pending[..] {
            [ESC] => opens_sequence || (is_same_read && byte != CTRL_C),
            [ESC, ESC] => opens_sequence && is_same_read,
            [ESC, ..] if self.is_pasting() => true,
            [ESC, 0..0x80, ..] => byte.is_ascii_graphic() && self.pending.len() < MAX_PENDING,
            _ => CONTINUATION_BYTES.contains(&byte),
        }
    }

    fn feed(&mut self, chunk: &[u8], send: &impl Fn(TerminalEvent)) {
        for (place, &byte) in chunk.iter().enumerate() {
            // Ctrl-C on its own was pressed, and so gets through even a paste that never ends.
            if !self.continues(byte, place > 0) || chunk == [CTRL_C] {
                self.give_up(send);
            }
            if self.pending.len() > PASTE_KEPT + PASTE_END.len() {
                self.pending.remove(PASTE_KEPT);
            }
            self.pending.push(byte);
            // No paste is sent with Alt, so this Esc was a key.
            if self.pending.strip_prefix(&[ESC]) == Some(PASTE_START) {
                self.pending.remove(0);
                send(TerminalEvent::Key(Key::Esc));
            }
            if let Poll::Ready(event) = parse(&self.pending) {
                self.pending.clear();
                event.map(send);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// The events from some reads, among which an empty one stands for a timeout.
    fn decoded(chunks: &[&[u8]]) -> Vec<TerminalEvent> {
        let (mut decoder, events) = (Decoder::default(), RefCell::new(Vec::new()));
        let send = |event| events.borrow_mut().push(event);
        for chunk in chunks {
            if chunk.is_empty() { decoder.give_up(&send) } else { decoder.feed(chunk, &send) }
        }
        events.take()
    }

    #[test]
    fn keys_may_be_split_across_reads_or_close_behind_esc() {
        let keys = [Key::Up, Key::Char('é'), Key::Esc, Key::Char('e'), Key::Esc, Key::Esc];
        assert_eq!(
            decoded(&[b"\x1b", b"[A\xc3", b"\xa9\x1b", b"e\x1b\x1b", b""]),
            keys.map(TerminalEvent::Key)
        );
        assert_eq!(decoded(&[b"\x1b\x03"]), [Key::Esc, Key::Ctrl('c')].map(TerminalEvent::Key));
        let pasted = [TerminalEvent::Key(Key::Esc), TerminalEvent::Paste("1 2".into())];
        assert_eq!(decoded(&[b"\x1b\x1b[200~1 2\x1b[201~"]), pasted);
    }

    #[test]
    fn each_terminals_bytes_give_the_key_that_was_meant() {
        let alt_keys =
            "\x1bq \x1bQ \x1b7 \x1bé \x1b\r \x1b\x15 \x1b[1;3A \x1b\x1b[A \x1b[27;3;113~";
        for (sequences, key) in [
            ("\x1b\x7f \x1b\x08 \x17 \x15", Some(Key::Clear)),
            ("\x1b[127;5u \x1b[27;5;8~ \x1b[27;5;127~ \x1b[3;5~", Some(Key::Clear)),
            ("\x7f \x08 \x1b[127;2u", Some(Key::Backspace)),
            ("\x1bOM \x1bO2M \x1b[27;2;13~ \x1b[13;2u", Some(Key::Enter)),
            ("\x1bOA", Some(Key::Up)),
            (alt_keys, None),
        ] {
            for sequence in sequences.split(' ') {
                let keys = key.into_iter().chain([Key::Char('7')]).map(TerminalEvent::Key);
                let bytes = format!("{sequence}7");
                assert_eq!(decoded(&[bytes.as_bytes()]), Vec::from_iter(keys), "{sequence:?}");
            }
        }
    }

    #[test]
    fn the_keypad_types_in_application_mode() {
        for (sent, typed) in "pqrstuvwxymnolX".bytes().zip("0123456789-./,=".chars()) {
            assert_eq!(decoded(&[&[ESC, b'O', sent]]), [TerminalEvent::Key(Key::Char(typed))]);
        }
    }

    #[test]
    fn half_a_sequence_costs_no_later_key() {
        let keys =
            [Key::Char('6'), Key::Char('0'), Key::Enter, Key::Ctrl('c')].map(TerminalEvent::Key);
        assert_eq!(decoded(&[b"\x1b[", b"", b"6\xe2\x820\x1b[1;\r\x1b[200~", b"\x03"]), keys);
    }

    #[test]
    fn a_paste_of_any_length_is_one_event() {
        let events = decoded(&[PASTE_START, &b"12\r\x03".repeat(39999), PASTE_END, b"7"]);
        let [TerminalEvent::Paste(text), TerminalEvent::Key(Key::Char('7'))] = &events[..] else {
            panic!("{events:?}")
        };
        assert!(text.starts_with("12\r") && text.len() / 8 == MAX_PASTE_BYTES / 8);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_keys_work_again_after_any_bytes(
            noise in prop::string::bytes_regex("(\x1b[\\[O]?[<?0-9;:]{0,6}[A-Zmu~]?|(?s-u:.)){0,20}").unwrap(),
        ) {
            prop_assert_eq!(decoded(&[&noise, b"", b"7"]).pop(), Some(TerminalEvent::Key(Key::Char('7'))));
        }
    }
}
