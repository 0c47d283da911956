//! Reading keys from a Windows console.
//!
//! A paste arrives there as ordinary keys, and only their speed gives it away: each is released
//! the moment it is pressed, and the next follows at once.

use std::time::Duration;

use crossterm::event::{Event as ConsoleEvent, KeyCode, KeyEvent};

use super::event::TerminalEvent;
use crate::ui::MAX_PASTE_BYTES;

/// How long the next key of a burst is waited for. A long paste comes in pieces.
const KEY_TIMEOUT: Duration = Duration::from_millis(2);
const PASTE_TIMEOUT: Duration = Duration::from_millis(50);

/// Sends each key, paste and resize. Returns when the console has gone.
#[cfg(windows)]
pub fn read_keys(send: impl Fn(TerminalEvent)) {
    use crossterm::event::{poll, read};

    while let Ok(first) = read() {
        let next = |timeout| poll(timeout).ok()?.then(read)?.ok();
        for event in gather(first, next) {
            send(event);
        }
    }
}

/// The events for `first`, and for any that follow it at once. `next` waits a given time for one.
fn gather(
    first: ConsoleEvent,
    mut next: impl FnMut(Duration) -> Option<ConsoleEvent>,
) -> Vec<TerminalEvent> {
    let pressed = first.as_key_press_event().map(|key| key.code);
    // This doesn't wait, so a key that a finger still holds is never delayed.
    let second = pressed.and_then(|_| next(Duration::ZERO));
    let released = second.as_ref().and_then(ConsoleEvent::as_key_release_event).map(|key| key.code);
    let mut burst = KeyBurst::default();
    burst.push(first);
    if let Some(second) = second {
        burst.push(second);
    }
    if pressed.is_some() && pressed == released {
        while let Some(event) = next(burst.timeout()) {
            burst.push(event);
        }
        if burst.is_paste() {
            burst.events.retain(|event| !matches!(event, TerminalEvent::Key(_)));
            burst.events.push(TerminalEvent::Paste(burst.text.into_iter().collect()));
        }
    }
    burst.events
}

/// Events that came together, and the text that their keys spell.
#[derive(Default)]
struct KeyBurst {
    events: Vec<TerminalEvent>,
    text: Vec<char>,
}

impl KeyBurst {
    fn push(&mut self, event: ConsoleEvent) {
        if self.events.len() < MAX_PASTE_BYTES {
            self.text.extend(event.as_key_press_event().and_then(character));
            self.events.extend(TerminalEvent::from_terminal(event));
        }
    }

    /// One character alone may be from an on-screen keyboard, or typed over ssh.
    fn is_paste(&self) -> bool {
        self.text.len() > 1
    }

    fn timeout(&self) -> Duration {
        if self.is_paste() { PASTE_TIMEOUT } else { KEY_TIMEOUT }
    }
}

fn character(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEventKind, KeyModifiers};

    use super::*;
    use crate::signals::Signal;
    use crate::ui::Key;

    fn down(code: KeyCode) -> ConsoleEvent {
        ConsoleEvent::Key(code.into())
    }

    fn up(code: KeyCode) -> ConsoleEvent {
        ConsoleEvent::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release))
    }

    fn tapped(text: &str) -> Vec<ConsoleEvent> {
        let codes = text.chars().map(|c| if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) });
        codes.flat_map(|code| [down(code), up(code)]).collect()
    }

    /// What comes of events that are all waiting at once.
    fn read(waiting: Vec<ConsoleEvent>) -> Vec<TerminalEvent> {
        let (mut waiting, mut events) = (waiting.into_iter(), Vec::new());
        while let Some(first) = waiting.next() {
            events.extend(gather(first, |_| waiting.next()));
        }
        events
    }

    #[test]
    fn a_paste_of_any_length_is_one_event() {
        assert_eq!(read(tapped("7\n")), [TerminalEvent::Paste("7\n".into())]);
        assert_eq!(
            read(tapped(&"q".repeat(MAX_PASTE_BYTES + 9))),
            [TerminalEvent::Paste("q".repeat(MAX_PASTE_BYTES))]
        );
    }

    #[test]
    fn a_resize_during_a_paste_is_kept() {
        let events = read([tapped("1"), vec![ConsoleEvent::Resize(80, 24)], tapped("2")].concat());
        assert_eq!(
            events,
            [TerminalEvent::Signal(Signal::Resize), TerminalEvent::Paste("12".into())]
        );
    }

    #[test]
    fn keys_that_overlap_repeat_or_come_alone_are_typed() {
        let [one, two] = ['1', '2'].map(KeyCode::Char);
        let typed =
            |text: &str| text.chars().map(Key::Char).map(TerminalEvent::Key).collect::<Vec<_>>();
        assert_eq!(read(vec![down(one), down(two), up(one), up(two)]), typed("12"));
        assert_eq!(read(vec![down(one); 3]), typed("111"));
        assert_eq!(read(tapped("1")), typed("1"));
        let arrows = [KeyCode::Up; 2].into_iter().flat_map(|code| [down(code), up(code)]);
        assert_eq!(read(arrows.collect()), [Key::Up; 2].map(TerminalEvent::Key));
    }

    #[test]
    fn a_held_key_is_not_kept_waiting() {
        let mut waited = Duration::ZERO;
        let events = gather(down(KeyCode::Enter), |timeout| {
            waited += timeout;
            None
        });
        assert_eq!((events, waited), (vec![TerminalEvent::Key(Key::Enter)], Duration::ZERO));
    }
}
