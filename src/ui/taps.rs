//! What can be tapped. A tap stands for the keys that would do the same, so a screen needs no code
//! to handle one. Whatever draws a thing says where it is.

use std::cell::RefCell;
use std::iter::repeat_n;

use ratatui::layout::{Position, Rect};

use super::keys::Key;

/// The places in the picture that is being drawn.
#[derive(Default)]
pub struct Taps(RefCell<Vec<(Rect, Vec<Key>)>>);

impl Taps {
    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    pub fn add(&self, place: Rect, keys: impl IntoIterator<Item = Key>) {
        self.0.borrow_mut().push((place, keys.into_iter().collect()));
    }

    /// The keys for whatever was drawn last at `spot`.
    pub fn at(&self, spot: Position) -> Vec<Key> {
        let places = self.0.borrow();
        let found = places.iter().rfind(|(place, _)| place.contains(spot));
        found.map(|(_, keys)| keys.clone()).unwrap_or_default()
    }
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
