//! Showing part of something that is too tall.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Scrollbar, ScrollbarState, StatefulWidget, Widget};

use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, bind};
use crate::ui::theme::{Theme, Tone};

/// The scroll bar and a gap.
const BAR_COLUMNS: u16 = 2;

/// A screen that shows lines which may not all fit.
pub trait Scrolling: Sized + 'static {
    fn lines(&self, width: u16, theme: Theme) -> Vec<Line<'static>>;

    /// The first line shown.
    fn top(&mut self) -> &mut usize;

    fn scroll_keys() -> [Binding<Self>; 4] {
        let [page_up, page_down] = page_keys(Self::scroll);
        [
            bind(Key::Up, "scroll", |screen: &mut Self, cx| screen.scroll(-1, cx)),
            bind(Key::Down, "scroll", |screen: &mut Self, cx| screen.scroll(1, cx)),
            page_up,
            page_down,
        ]
    }

    fn scroll(&mut self, by: isize, cx: &Context) -> Go {
        let lines = self.lines(cx.body.width.saturating_sub(BAR_COLUMNS), cx.theme).len();
        let last = lines.saturating_sub(cx.body.height.into());
        *self.top() = (*self.top()).min(last).saturating_add_signed(by).min(last);
        Go::Stay
    }

    fn scrolled(&self, top: usize, width: u16, theme: Theme) -> impl Widget {
        Scrolled { lines: self.lines(width.saturating_sub(BAR_COLUMNS), theme), top, theme }
    }
}

struct Scrolled {
    lines: Vec<Line<'static>>,
    top: usize,
    theme: Theme,
}

impl Widget for Scrolled {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let hidden = self.lines.len().saturating_sub(area.height.into());
        let (top, text) =
            (self.top.min(hidden), Rect { width: area.width.saturating_sub(BAR_COLUMNS), ..area });
        Text::from_iter(self.lines.into_iter().skip(top)).render(text, buffer);
        render_scroll_bar(top, hidden, area, buffer, self.theme);
    }
}

/// Down the right of `area`, if any lines are `hidden`. `top` is the first line shown.
pub fn render_scroll_bar(top: usize, hidden: usize, area: Rect, buffer: &mut Buffer, theme: Theme) {
    if hidden > 0 && !area.is_empty() {
        let bar = Scrollbar::default().track_symbol(Some("│")).style(theme.ink(Tone::Muted));
        bar.render(area, buffer, &mut ScrollbarState::new(hidden + 1).position(top));
    }
}

/// The keys that turn a page. `step` moves by a number of rows.
pub fn page_keys<S: 'static>(step: fn(&mut S, isize, &Context) -> Go) -> [Binding<S>; 2] {
    [(Key::PageUp, -1), (Key::PageDown, 1)].map(|(key, way)| {
        let turn = move |screen: &mut S, cx: &mut Context| {
            let page = (cx.body.height as isize - 3).max(1);
            step(screen, way * page, cx)
        };
        bind(key, "page", turn).minor()
    })
}
