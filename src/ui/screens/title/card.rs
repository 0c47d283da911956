//! The card beside the list: what the chosen game is, its format and its high scores.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::store::HistoryRow;
use crate::ui::keys::Key;
use crate::ui::taps::Taps;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::big::Headline;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scores::Scores;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::wrapped;

/// A smaller card has no border, and no gaps.
const BOXED: Size = Size::new(44, 12);

pub struct GameCard<'a> {
    pub title: &'a str,
    pub pitch: &'a str,
    /// The line that the arrow keys change, and any beneath it.
    pub format: Vec<Line<'static>>,
    pub how: &'a [&'a str],
    pub art: &'a str,
    /// Whether to say how to play even where there are scores to show.
    pub is_new: bool,
    /// `None` until they have been read.
    pub scores: Option<&'a [HistoryRow]>,
    pub today: Date,
    pub theme: Theme,
    /// Where to say that the format can be tapped, if it can be changed.
    pub taps: Option<&'a Taps>,
}

/// `◂ Classic ▸`.
pub fn dial(name: &str, theme: Theme) -> [Span<'static>; 3] {
    let arrow = |arrow| Span::styled(arrow, theme.strong(Tone::Accent));
    [arrow("◂ "), Span::styled(name.to_string(), theme.strong(Tone::Cheer)), arrow(" ▸  ")]
}

impl Widget for GameCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { title, pitch, format, how, art, is_new, scores, today, theme, taps } = self;
        let is_boxed = area.width >= BOXED.width && area.height >= BOXED.height;
        let inner = if is_boxed {
            Panel::toned(title, Tone::Accent, theme).open(area, buffer)
        } else {
            area
        };
        let gap = || is_boxed.then(Line::default);
        let mut lines = wrapped(pitch, inner.width, theme.strong(Tone::Plain));
        if let Some((taps, dial)) = taps.zip(inner.rows().nth(lines.len() + usize::from(is_boxed)))
        {
            let [back, forward] = Split::columns([Length(3), Fill(1)]).areas(dial);
            taps.add(back, [Key::Left]);
            taps.add(forward, [Key::Right]);
        }
        lines.extend(gap().into_iter().chain(format).chain(gap()));
        if scores.is_some_and(|scores| is_new || scores.is_empty()) {
            for step in how.iter().map(|step| wrapped(step, inner.width, theme.ink(Tone::Accent))) {
                if lines.len() + step.len() > inner.height.into() {
                    break;
                }
                lines.extend(step);
            }
            lines.extend(gap());
        }
        let [text, rest] = Split::rows([Length(lines.len() as u16), Fill(1)]).areas(inner);
        Text::from(lines).render(text, buffer);
        match scores {
            Some([]) => Headline::new(art, [Tone::Cheer, Tone::Bad], theme).render(rest, buffer),
            Some(table) => Scores { table, own: None, today, theme }.render(rest, buffer),
            None => {}
        }
    }
}
