//! Choosing how far back a file of homework goes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::class::Since;
use crate::session::Archive;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind, help_key, quit_key};
use crate::ui::theme::Tone;
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::menu::{Dialog, Menu};

const SPANS: [(&str, u32); 5] = [
    ("Today", 1),
    ("The last 7 days", 7),
    ("The last 2 weeks", 14),
    ("The last 4 weeks", 28),
    ("The last year", 365),
];
/// Two weeks leave no gap between weekly hand-ins, and an import skips what it has.
const USUAL_SPAN: usize = 2;

pub struct HandInMenu {
    archive: Archive,
    picked: usize,
}

impl HandInMenu {
    pub fn new(archive: Archive) -> Self {
        Self { archive, picked: USUAL_SPAN }
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, SPANS.len());
        Go::Stay
    }

    fn save(&mut self, cx: &mut Context) -> Go {
        let (archive, since) = (self.archive.clone(), Since::Days(SPANS[self.picked].1));
        cx.jobs.store(move |profile| {
            let done = archive.hand_in_since(since, None);
            profile.notes.add(done.unwrap_or_else(|why| format!("Nothing was saved: {why}.")));
        });
        Go::Back
    }
}

impl Bindings for HandInMenu {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "save the file", Self::save),
            bind(Key::Up, "move", |menu: &mut Self, _| menu.step(-1)),
            bind(Key::Down, "move", |menu: &mut Self, _| menu.step(1)),
            back_key(),
            help_key().minor().keyboard_only(),
            quit_key().minor(),
        ]
    }
}

impl Screen for HandInMenu {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Heading::new("Hand in", [cx.player().to_string()])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let items = SPANS.iter().map(|(name, _)| name.to_string()).collect();
        let menu = Menu { items, picked: self.picked, width: 24, theme: cx.theme };
        let advice =
            Line::styled("They go in one file for your teacher.", cx.theme.ink(Tone::Muted));
        Dialog { title: "Which rounds?", menu, advice, taps: &cx.taps }.render(area, buffer);
    }
}
