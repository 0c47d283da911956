//! Going over a game, question by question.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Context, Screen, back_key, quit_key, results};
use crate::game::math::Notation;
use crate::game::{Engine, Game};
use crate::report::review::{self, Grade, Item};
use crate::tui::frame::Heading;
use crate::tui::keys::{Binding, Bindings, Key, bind};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::scroll::Scrolling;
use crate::tui::widgets::text::{indented, wrapped};
use crate::tui::widgets::tiles;

const INDENT: &str = "     ";

pub struct Review {
    engine: Engine,
    items: Vec<Item>,
    can_practise: bool,
    top: usize,
}

impl Review {
    pub fn new(engine: Engine) -> Self {
        let items = review::items(&engine, Notation::Typeset);
        Self { items, can_practise: Self::can_practise(&engine), engine, top: 0 }
    }

    pub fn can_practise(engine: &Engine) -> bool {
        engine.round().as_sprint().is_some_and(|sprint| sprint.practice(engine.now()).is_some())
    }
}

fn item_lines(item: &Item, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let (sign, tone) = match item.grade {
        Grade::Missed => ('✗', Tone::Bad),
        Grade::Slow => ('~', Tone::Near),
        Grade::Fine => (' ', Tone::Muted),
    };
    let heading = format!("{sign} {}", item.heading);
    let style = theme.strong(if item.grade == Grade::Fine { Tone::Plain } else { tone });
    let mut lines = wrapped(&heading, width, style);
    if let Some(last) = lines.last_mut() {
        last.extend(item.row.iter().flat_map(|row| tiles::row(row, theme)));
        match usize::from(width).checked_sub(last.width() + 1 + item.aside.width()) {
            Some(gap) => {
                last.push_span(Span::styled(format!(" {:gap$}{}", "", item.aside), theme.ink(tone)))
            }
            None => lines.extend(indented(&item.aside, INDENT, width, theme.ink(tone))),
        }
    }
    lines.extend(
        item.details
            .iter()
            .flat_map(|detail| indented(detail, INDENT, width, theme.ink(Tone::Plain))),
    );
    lines
}

impl Scrolling for Review {
    fn lines(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let items = self.items.iter().flat_map(|item| {
            let gap = (!item.details.is_empty()).then(Line::default);
            item_lines(item, width, theme).into_iter().chain(gap)
        });
        std::iter::once(Line::default()).chain(items).collect()
    }

    fn top(&mut self) -> &mut usize {
        &mut self.top
    }
}

impl Bindings for Review {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let practise = bind(Key::Char('p'), "practise", |review: &mut Self, cx| {
            results::play(cx.arcade.practise(&review.engine), cx)
        });
        let own =
            practise.when(self.can_practise).into_iter().chain([back_key(), quit_key().minor()]);
        Self::scroll_keys().into_iter().chain(own).collect()
    }
}

impl Screen for Review {
    fn heading(&self, _cx: &Context) -> Heading {
        let order =
            (self.engine.round().game() == Game::Math).then(|| "missed and slow first".into());
        Heading { title: "review".into(), details: order.into_iter().collect() }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        self.draw_lines(self.top, area, buffer, cx.theme);
    }
}
