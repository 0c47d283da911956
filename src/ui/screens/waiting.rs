//! Stands in for a screen until the history has given what that needs. It is seen only if the
//! history is locked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::session::Later;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, back_key, quit_key};
use crate::ui::widgets::text::Centred;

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

    fn render(&self, area: Rect, buffer: &mut Buffer, _cx: &Context) {
        Centred(vec!["Waiting for the history…".into()]).render(area, buffer);
    }

    fn is_loading(&self) -> bool {
        true
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        let Some(arrived) = self.0.get() else { return Go::Stay };
        let go = cx.attempt(arrived.clone().map(Go::Replace));
        if arrived.is_ok() { go } else { Go::Back }
    }
}
