//! Going over a game, question by question.

use itertools::chain;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::scroll::Scrolling;
use crate::coach::Turn;
use crate::export::games::when;
use crate::games::Round;
use crate::games::review::{Grade, ReviewItem};
use crate::questions::Notation;
use crate::session::Plan;
use crate::store::SavedRound;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::games::view;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, Screen, bind, done_key, leaving_keys};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::picture::picture_lines;
use crate::ui::widgets::text::{indented, wrapped};

const INDENT: &str = "      ";
const PICTURE_ROWS: u16 = 7;
/// Every line is laid out on each key, so only this many of the misses have their pictures.
const MOST_PICTURES: usize = 40;

pub struct Review {
    round: Round,
    items: Vec<ReviewItem>,
    has_misses: bool,
    /// When it was played and by whom, unless that was here and now.
    byline: Vec<String>,
    top: usize,
}

impl Review {
    pub fn new(round: Round) -> Self {
        let mut items = round.review(Notation::Typeset);
        for item in items.iter_mut().skip(MOST_PICTURES) {
            item.picture = None;
        }
        Self {
            items,
            has_misses: round.turns().iter().any(Turn::was_missed),
            round,
            byline: Vec::new(),
            top: 0,
        }
    }

    pub fn of_past(past: &SavedRound) -> Self {
        let byline = vec![when(&past.played_at), past.player.clone()];
        Self { byline, ..Self::new(past.replay.finished().clone()) }
    }
}

fn item_lines(
    item: &ReviewItem,
    played: Vec<Span<'static>>,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let (sign, tone) = match item.grade {
        Grade::Missed => ('✗', Tone::Bad),
        Grade::Slow => ('~', Tone::Near),
        Grade::Fine => (' ', Tone::Muted),
    };
    // Up to 99, the numbers' points line up.
    let indent = if item.heading.find('.') == Some(1) { " " } else { "" };
    let heading = format!("{sign} {indent}{}", item.heading);
    let style = theme.strong(if item.grade == Grade::Fine { Tone::Plain } else { tone });
    let mut lines = wrapped(&heading, width, style);
    if let Some(last) = lines.last_mut() {
        last.extend(played);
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
    let Some(picture) = &item.picture else { return lines };
    let room = Size::new(width.saturating_sub(INDENT.len() as u16), PICTURE_ROWS);
    // A narrow window gives up the indent sooner than the picture.
    for (indent, room) in [(INDENT, room), ("", Size { width, ..room })] {
        let drawn = picture_lines(picture, room, theme);
        if !drawn.is_empty() {
            lines.extend(
                drawn.into_iter().map(|line| chain([Span::raw(indent)], line).collect::<Line>()),
            );
            break;
        }
    }
    lines
}

impl Scrolling for Review {
    fn lines(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let mut lines = vec![Line::default()];
        for (index, item) in self.items.iter().enumerate() {
            lines.extend(item_lines(item, view(&self.round).played(index, theme), width, theme));
            if !item.details.is_empty() {
                lines.push(Line::default());
            }
        }
        lines
    }

    fn top(&mut self) -> &mut usize {
        &mut self.top
    }
}

impl Bindings for Review {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let train = bind(Key::Char('t'), "practise the misses", |review: &mut Self, cx| {
            cx.play(Go::Replace, Plan::practice(&review.round))
        });
        let own = train.when(self.has_misses).into_iter().chain([done_key().minor()]);
        Self::scroll_keys().into_iter().chain(own).chain(leaving_keys()).collect()
    }
}

impl Screen for Review {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let order = (self.round.kind().asks_questions()).then(|| "missed and slow first".into());
        Heading::new("Review", order.into_iter().chain(self.byline.clone()))
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        self.scrolled(self.top, area.width, cx.theme).render(area, buffer);
    }
}
