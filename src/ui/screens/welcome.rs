//! Asking a new player where to start. It only picks formats and options.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::format::{GENTLE, set_preset};
use crate::games::{GameKind, Preset};
use crate::store::OptionsOf;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::games::menu_entry;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind, help_key, quit_key};
use crate::ui::theme::Tone;
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::menu::{Dialog, Menu};

/// Each answer, an example of it, and its preset.
const STARTS: [(&str, &str, Option<&str>); 3] = [
    ("First sums", "4 + 3", Some("starter")),
    ("Times tables", "7 × 8", Some(Preset::TABLES)),
    ("I'm quick already", "4 - 9 × 7", None),
];

#[derive(Default)]
pub struct WelcomeScreen {
    picked: usize,
}

impl WelcomeScreen {
    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, STARTS.len());
        Go::Stay
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        let (.., preset) = STARTS[self.picked];
        for &game in
            GameKind::ALL.iter().filter(|&&game| preset.is_some_and(menu_entry(game).takes))
        {
            set_preset(game, preset.map(String::from), cx);
        }
        if self.picked == 0 {
            for (game, name, value) in GENTLE {
                // Each is a value that its setting takes.
                let _ = cx.set_option(OptionsOf::Game(game), name, value);
            }
        }
        Go::Back
    }
}

impl Bindings for WelcomeScreen {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "choose", Self::choose),
            bind(Key::Up, "move", |welcome: &mut Self, _| welcome.step(-1)),
            bind(Key::Down, "move", |welcome: &mut Self, _| welcome.step(1)),
            back_key(),
            help_key().minor().keyboard_only(),
            quit_key().minor(),
        ]
    }
}

impl Screen for WelcomeScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Heading::new("Welcome", [cx.player().to_string()])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let items =
            STARTS.iter().map(|(name, example, _)| format!("{name:<20}{example:>10}")).collect();
        let menu = Menu { items, picked: self.picked, width: 35, theme: cx.theme };
        let later =
            cx.taps.wording("You can change it later with ← and →.", "You can change it later.");
        let advice = Line::styled(later, cx.theme.ink(Tone::Muted));
        Dialog { title: "Where would you like to start?", menu, advice, taps: &cx.taps }
            .render(area, buffer);
    }
}
