//! How the screen beneath works, and all of its keys.

use itertools::chain;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::scroll::Scrolling;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::route::HelpTopic;
use crate::ui::screen::{Binding, Bindings, Screen, back_key, done_key, quit_key};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::text::{cell, wrapped};

const KEY_COLUMNS: usize = 12;
const READING_WIDTH: u16 = 76;

/// A terminal's event loop handles these on every screen.
const EVERYWHERE: [(&str, &str); 3] =
    [("ctrl-c", "quit"), ("ctrl-z", "suspend"), ("ctrl-l", "redraw")];

pub struct Help {
    topic: HelpTopic,
    is_in_a_terminal: bool,
    top: usize,
}

impl Help {
    pub fn new(topic: HelpTopic, is_in_a_terminal: bool) -> Self {
        Self { topic, is_in_a_terminal, top: 0 }
    }
}

impl Scrolling for Help {
    fn lines(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let mut lines = vec![Line::default()];
        for paragraph in self.topic.text.lines() {
            lines.extend(wrapped(paragraph, width.min(READING_WIDTH), Style::new()));
            lines.push(Line::default());
        }
        let everywhere = if self.is_in_a_terminal { &EVERYWHERE[..] } else { &[] };
        let keys = self.topic.keys.iter().map(|hint| (hint.names(), hint.label));
        let keys = keys.chain(everywhere.iter().map(|&(key, label)| (key.into(), label)));
        lines.extend(keys.map(|(key, label)| {
            Line::from(vec![
                Span::styled(cell(&key, KEY_COLUMNS), theme.strong(Tone::Accent)),
                label.into(),
            ])
        }));
        lines
    }

    fn top(&mut self) -> &mut usize {
        &mut self.top
    }
}

impl Bindings for Help {
    fn bindings(&self) -> Vec<Binding<Self>> {
        chain(Self::scroll_keys(), [done_key(), back_key(), quit_key().minor()]).collect()
    }
}

impl Screen for Help {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        Heading::new("Help", [])
    }

    fn changes_nothing(&self) -> bool {
        true
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        self.scrolled(self.top, area.width, cx.theme).render(area, buffer);
    }
}
