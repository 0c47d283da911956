//! Switching to another player, or adding one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::Player;
use crate::tui::context::Context;
use crate::tui::frame::Heading;
use crate::tui::keys::Key;
use crate::tui::route::Go;
use crate::tui::screen::{Binding, Bindings, Screen, back_key, bind};
use crate::tui::theme::Tone;
use crate::tui::widgets::area::{cycled, window};
use crate::tui::widgets::text::{cell, centred, entry, item};

const LIST_WIDTH: usize = 36;
const NEW: &str = "New player: ";

/// The title, the advice and a gap after or before each.
const OTHER_ROWS: u16 = 4;

pub struct Players {
    known: Vec<Player>,
    /// An index into `known`, or just past it for the new name.
    picked: usize,
    typed: String,
}

impl Players {
    pub fn new(known: Vec<Player>, cx: &Context) -> Self {
        let picked = known
            .iter()
            .position(|player| cx.session.known_player().as_ref() == Some(player))
            .unwrap_or(0);
        Self { known, picked, typed: String::new() }
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, self.known.len() + 1);
        Go::Stay
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        let player = self.known.get(self.picked).cloned().map_or_else(|| self.typed.parse(), Ok);
        let switched = player.map(|player| drop(cx.store(|session| session.switch_player(player))));
        cx.attempt(switched.map(|()| Go::Back))
    }
}

impl Bindings for Players {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "choose", Self::choose),
            bind(Key::Up, "move", |players: &mut Self, _| players.step(-1)),
            bind(Key::Down, "move", |players: &mut Self, _| players.step(1)),
            bind(Key::Backspace, "erase", |players: &mut Self, _| {
                players.typed.pop();
                Go::Stay
            })
            .minor(),
            back_key(),
        ]
    }
}

impl Screen for Players {
    fn heading(&self, _cx: &Context) -> Heading {
        Heading { title: "players".into(), details: Vec::new() }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let theme = cx.theme;
        let shown = window(
            self.picked,
            self.known.len() + 1,
            area.height.saturating_sub(OTHER_ROWS).into(),
        );
        let names = shown.map(|index| {
            let new = || format!("{NEW}{}", entry(&self.typed, LIST_WIDTH - NEW.len() - 2));
            let name = self.known.get(index).map_or_else(new, Player::to_string);
            item(&cell(&format!(" {name}"), LIST_WIDTH - 1), index == self.picked, theme)
        });
        let title = [Line::styled("Who is playing?", theme.strong(Tone::Plain)), Line::default()];
        let advice =
            [Line::default(), Line::styled("Type a name to add a player.", theme.ink(Tone::Muted))];
        centred(title.into_iter().chain(names).chain(advice).collect(), area, buffer);
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        self.picked = self.known.len();
        let longer = format!("{}{c}", self.typed);
        if longer.chars().count() <= Player::MAX_CHARS && longer.parse::<Player>().is_ok() {
            self.typed = longer;
        }
        Go::Stay
    }
}
