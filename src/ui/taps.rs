//! What can be tapped. A tap stands for the keys that would do the same, so a screen needs no code
//! to handle one. Whatever draws a thing says where it is.

use std::cell::RefCell;
use std::iter::repeat_n;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::button::{Button, ButtonLook};
use super::keys::Key;

/// The places in the picture that is being drawn.
#[derive(Default)]
pub struct Taps {
    /// Whether the player has a touch screen, with buttons in place of keys.
    pub is_touch: bool,
    places: RefCell<Vec<(Rect, Vec<Key>)>>,
}

impl Taps {
    pub fn clear(&self) {
        self.places.borrow_mut().clear();
    }

    pub fn add(&self, place: Rect, keys: impl IntoIterator<Item = Key>) {
        self.places.borrow_mut().push((place, keys.into_iter().collect()));
    }

    /// Picks between words that name a key, and those for a player who has none.
    pub fn wording<T>(&self, for_keys: T, for_touch: T) -> T {
        if self.is_touch { for_touch } else { for_keys }
    }

    /// Whether a tap somewhere in the picture presses `key`.
    pub fn press(&self, key: Key) -> bool {
        self.places.borrow().iter().any(|(_, keys)| keys.contains(&key))
    }

    /// A button over each place in `picture`. A row of a list is known by its words, so that it is
    /// another button once the list has moved. A dial or a choice is known by its key, so that it
    /// can be tapped again at once.
    pub fn buttons(&self, picture: &Buffer) -> Vec<(Rect, Button)> {
        let mut buttons = Vec::new();
        for (place, keys) in self.places.borrow().iter() {
            let place = place.intersection(picture.area);
            let label = words_in(place, picture);
            let (name, look) = match keys[..] {
                [key @ Key::Char(_)] => (key.name(), ButtonLook::Key),
                [key @ (Key::Left | Key::Right)] => (key.name(), ButtonLook::Action),
                _ => (label.clone(), ButtonLook::Action),
            };
            let id = format!("{},{} {name}", place.x, place.y);
            let label = if look == ButtonLook::Key { label } else { name };
            if !place.is_empty() {
                buttons.push((place, Button { id, label, keys: keys.clone(), look, color: None }));
            }
        }
        buttons
    }
}

/// The words and numbers in `place`, without pointers or drawing.
fn words_in(place: Rect, picture: &Buffer) -> String {
    let text: String = place.positions().map(|spot| picture[spot].symbol()).collect();
    text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).join(" ")
}

pub const UP_DOWN: [Key; 2] = [Key::Up, Key::Down];

/// The keys that move through a list, `from` one place `to` another.
pub fn moves(from: usize, to: usize, [back, forward]: [Key; 2]) -> impl Iterator<Item = Key> {
    repeat_n(if to < from { back } else { forward }, from.abs_diff(to))
}

/// For a list in which one tap picks a thing, and a second opens it.
pub fn pick_or_open(from: usize, to: usize) -> impl Iterator<Item = Key> {
    moves(from, to, UP_DOWN).chain((from == to).then_some(Key::Enter))
}
