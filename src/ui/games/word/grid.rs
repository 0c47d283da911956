//! The rows played, the row being typed and those still to come.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::widgets::Widget;

use super::tile::Tile;
use crate::engine::Millis;
use crate::games::word::{Event, WordGame};
use crate::games::{self};
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::effects::shake;

/// Each size of tile with the gap after it, the largest first.
const TILES: [Size; 3] = [Size::new(12, 6), Size::new(6, 3), Size::new(4, 1)];
/// A longer game keeps its size of tile, and scrolls.
const USUAL_ROWS: u16 = 6;
pub const TURNING: Millis = Millis(500);
const SHAKE: Millis = Millis(300);

#[derive(Clone, Copy)]
pub struct GuessGrid<'a> {
    pub game: &'a WordGame,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

impl GuessGrid<'_> {
    fn tile_size(&self, room: Size) -> Size {
        let (length, rows) = (
            u16::from(self.game.rules().length),
            u16::from(self.game.rules().max_guesses).min(USUAL_ROWS),
        );
        let fits = |tile: &Size| {
            length * tile.width <= room.width + 1 && rows * tile.height <= room.height
        };
        TILES.into_iter().find(fits).unwrap_or(TILES[2])
    }

    /// How much of `room` the grid takes.
    pub fn size(&self, room: Size) -> Size {
        let (tile, rules) = (self.tile_size(room), self.game.rules());
        let rows = u16::from(rules.max_guesses).min(room.height / tile.height);
        Size::new(u16::from(rules.length) * tile.width - 1, rows * tile.height)
    }

    /// How far through an effect the latest event is, if it `is_it`.
    fn effect(&self, is_it: fn(&Event) -> bool, length: Millis) -> Option<f32> {
        let latest = self
            .scene
            .events()
            .next()
            .filter(|(_, event)| matches!(event, games::Event::Word(event) if is_it(event)));
        self.look.effect(latest?.0, length)
    }

    fn row(&self, index: usize) -> Vec<Tile> {
        let (played, length) = (self.game.rows(), usize::from(self.game.rules().length));
        let is_marking = |event: &Event| matches!(event, Event::Marked(_));
        let turning =
            if index + 1 == played.len() { self.effect(is_marking, TURNING) } else { None };
        let turned = turning.map_or(length, |progress| (progress * length as f32) as usize);
        let marked = |(place, (letter, mark)): (usize, _)| match place.cmp(&turned) {
            Ordering::Less => Tile::Marked(letter, mark),
            Ordering::Equal => Tile::Turning,
            Ordering::Greater => Tile::Typed(letter),
        };
        let mut tiles = match played.get(index) {
            Some(row) => row.tiles().enumerate().map(marked).collect(),
            None if index == played.len() && !self.scene.round.engine.is_over() => self
                .game
                .letters(self.scene.entry())
                .into_iter()
                .map(Tile::Typed)
                .chain([Tile::Next])
                .collect(),
            None => Vec::new(),
        };
        tiles.resize(length, Tile::Empty);
        if self.game.is_right_to_left() {
            tiles.reverse();
        }
        tiles
    }
}

impl Widget for GuessGrid<'_> {
    fn render(self, room: Rect, buffer: &mut Buffer) {
        let (tile, size, played) =
            (self.tile_size(room.as_size()), self.size(room.as_size()), self.game.rows().len());
        let area = middle(room, size.width, size.height);
        let first = (played + 1)
            .min(self.game.rules().max_guesses.into())
            .saturating_sub((size.height / tile.height).into());
        let refusal = shake(self.effect(|event| matches!(event, Event::Refused(_)), SHAKE));
        for (index, y) in (first..).zip((area.top()..area.bottom()).step_by(tile.height.into())) {
            let offset = if index == played { refusal } else { Offset::ZERO };
            for (drawn, x) in
                self.row(index).into_iter().zip((area.left()..).step_by(tile.width.into()))
            {
                let spot = Rect::new(x, y, tile.width - u16::from(tile.height > 1), tile.height)
                    .offset(offset);
                drawn.widget(self.look.theme).render(spot.intersection(buffer.area), buffer);
            }
        }
    }
}
