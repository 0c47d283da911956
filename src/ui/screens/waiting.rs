//! Stands in for a screen until the history has given what that needs. It is seen only if the
//! history is locked, or while the models of a whole class are rebuilt.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::engine::Millis;
use crate::session::Later;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, back_key, quit_key};
use crate::ui::theme::Tone;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::split::Part::Length;
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, wrapped};

/// How often it looks to see how far a rebuild has got.
const BETWEEN_LOOKS: Millis = Millis(200);

pub struct Waiting(pub Later<Result<Route, String>>);

impl Bindings for Waiting {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![back_key(), quit_key().minor()]
    }
}

impl Screen for Waiting {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        Heading::new("History", [])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let Some((words, share)) = cx.jobs.notes().rebuilding() else {
            return Centred(vec!["Waiting for the history…".into()]).render(area, buffer);
        };
        let [text, bar] = Split::rows([Length(3), Length(1)]).areas(middle(area, 48, 4));
        Centred(wrapped(&words, text.width, Style::new())).render(text, buffer);
        Bar { share, tones: [Tone::Accent, Tone::Glow], theme: cx.theme }.render(bar, buffer);
    }

    fn deadline(&self, now: Millis) -> Option<Millis> {
        Some(now + BETWEEN_LOOKS)
    }

    fn is_loading(&self) -> bool {
        true
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        match self.0.get() {
            None => Go::Stay,
            Some(Ok(route)) => Go::Replace(route.clone()),
            Some(Err(why)) => {
                cx.attempt(Err(why));
                Go::Back
            }
        }
    }
}
