//! Parsing one escape sequence or character. terminput does that, once the few spellings that it
//! doesn't know have been put into one that it does.

use std::task::Poll;

use super::event::TerminalEvent;

pub const ESC: u8 = 0x1b;

/// `Pending` if more bytes are needed, and `Ready(None)` for a sequence that means nothing here.
pub fn parse(bytes: &[u8]) -> Poll<Option<TerminalEvent>> {
    let respelt = match *bytes {
        [ESC] | [ESC, ESC] | [ESC, b'O', b'1'..=b'9'] => return Poll::Pending,
        // This is how rxvt sends Alt with an arrow or a function key.
        [ESC, ESC, ..] => return parse(&bytes[1..]).map(|_| None),
        [ESC, b'O', key] => keypad(key, b'1'),
        [ESC, b'O', modifiers, key] => keypad(key, modifiers),
        _ => modified(bytes),
    };
    match terminput::Event::parse_from(respelt.as_ref().map_or(bytes, String::as_bytes)) {
        Ok(None) => Poll::Pending,
        Ok(Some(event)) => Poll::Ready(
            terminput_crossterm::to_crossterm(event).ok().and_then(TerminalEvent::from_terminal),
        ),
        Err(_) => Poll::Ready(None),
    }
}

/// A key of the keypad in application mode, in the `CSI u` form that terminput reads.
fn keypad(key: u8, modifiers: u8) -> Option<String> {
    /// Each key is sent as the letter this far above its own character.
    const OFFSET: u8 = 0x40;
    let character = match key {
        b'M' | b'j'..=b'y' => key - OFFSET,
        b'X' => b'=',
        _ => return None,
    };
    Some(format!("\x1b[{character};{}u", char::from(modifiers)))
}

/// xterm's `CSI 27 ; MODIFIERS ; KEY ~`, in that same form.
fn modified(bytes: &[u8]) -> Option<String> {
    let numbers = bytes.strip_prefix(b"\x1b[27;")?.strip_suffix(b"~")?;
    let (modifiers, key) = str::from_utf8(numbers).ok()?.split_once(';')?;
    Some(format!("\x1b[{key};{modifiers}u"))
}
