//! What surrounds every screen: its place in the window, the header, the footer and any notice.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::keys::{Key, KeyHint, KeyRole};
use super::taps::Taps;
use super::theme::{Theme, Tone};
use super::widgets::area::middle;
use super::widgets::banner::render_notice;
use super::widgets::split::Part::{Fill, Length};
use super::widgets::split::Split;
use super::widgets::text::{Centred, fit, packed, spread, wrapped};
use crate::games::{Origin, Player};

const SMALLEST: Size = Size::new(40, 12);
/// In a larger window, the screens keep to the middle.
const LARGEST: Size = Size::new(200, 56);
/// No more of a window than this is painted.
const VASTEST: Size = Size::new(600, 200);
const SIDE_MARGIN: Margin = Margin::new(1, 0);
/// The header, and a footer of one line.
const FRAME_ROWS: u16 = 2;
const HINT_GAP: &str = "  ";
const SEPARATOR: &str = " · ";

pub fn canvas(window: Size) -> Rect {
    Rect::new(0, 0, window.width.min(VASTEST.width), window.height.min(VASTEST.height))
}

/// The size to ask for, if `window` is too small for a body of `rows_at(width)` rows.
pub fn needed(window: Size, rows_at: impl FnOnce(u16) -> u16) -> Option<Size> {
    let width = window.width.max(SMALLEST.width);
    let body_width = width.min(LARGEST.width) - 2 * SIDE_MARGIN.horizontal;
    let height = rows_at(body_width).saturating_add(FRAME_ROWS).max(SMALLEST.height);
    (window.width < width || window.height.min(LARGEST.height) < height)
        .then_some(Size { width, height })
}

pub struct TooSmall {
    pub needed: Size,
    pub window: Size,
    pub is_paused: bool,
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { needed, window, is_paused } = self;
        let state = if is_paused { "Paused" } else { "The race goes on" };
        let message = format!(
            "{state}. Needs {}×{}, has {}×{}.",
            needed.width, needed.height, window.width, window.height
        );
        Centred(wrapped(&message, area.width, Style::new())).render(area, buffer);
    }
}

/// A question in place of a screen, before a key that can't be taken back.
#[derive(Clone, Copy)]
pub struct Confirmation {
    pub question: &'static str,
    /// The key that a yes lets through.
    pub key: Key,
}

impl Confirmation {
    pub const YES: Key = Key::Char('y');

    pub fn hints() -> Vec<KeyHint> {
        vec![KeyHint::new(Self::YES, "yes"), KeyHint::new(Key::Esc, "no")]
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        Centred(wrapped(self.question, area.width, theme.strong(Tone::Cheer))).render(area, buffer);
    }
}

/// The two ends of the header.
pub struct Heading {
    pub title: String,
    /// Dropped from the front when there is no room for all.
    pub details: Vec<String>,
}

impl Heading {
    pub fn new(title: &str, details: impl IntoIterator<Item = String>) -> Option<Self> {
        Some(Self { title: title.into(), details: details.into_iter().collect() })
    }

    /// For a round: who plays it if they have a name, its rules and its seed.
    pub fn of_round(title: &str, player: &str, label: &str, origin: &Origin) -> Option<Self> {
        Self::of_player(title, player, [label.into(), origin.to_string()])
    }

    /// With the player before the `details`, if they have a name.
    pub fn of_player(
        title: &str,
        player: &str,
        details: impl IntoIterator<Item = String>,
    ) -> Option<Self> {
        let named = (player != Player::default().to_string()).then(|| player.to_string());
        Self::new(title, named.into_iter().chain(details))
    }

    fn line(&self, width: u16, theme: Theme) -> Line<'static> {
        let title = Span::styled(format!(" {} ", self.title), theme.fill(Tone::Accent));
        let room = usize::from(width).saturating_sub(title.width() + HINT_GAP.len());
        let mut choices =
            (0..self.details.len()).map(|dropped| self.details[dropped..].join(SEPARATOR));
        let shown = choices
            .find(|text| text.width() <= room)
            .or_else(|| self.details.last().map(|last| fit(last, room)));
        spread(title, Span::styled(shown.unwrap_or_default(), theme.ink(Tone::Muted)), width)
    }
}

pub struct Frame<'a> {
    pub body: Rect,
    header: (Rect, Option<Heading>),
    footer: (Rect, Vec<Vec<KeyHint>>),
    notice: Option<&'a str>,
    theme: Theme,
}

impl<'a> Frame<'a> {
    pub fn new(
        window: Size,
        heading: Option<Heading>,
        hints: Vec<KeyHint>,
        notice: Option<&'a str>,
        theme: Theme,
    ) -> Self {
        let area = middle(canvas(window), LARGEST.width, LARGEST.height).inner(SIDE_MARGIN);
        let keys = footer_rows(hints, area.width.into());
        let rows = [Length(heading.is_some().into()), Fill(1), Length(keys.len() as u16)];
        let [header, body, footer] = Split::rows(rows).areas(area);
        Self { body, header: (header, heading), footer: (footer, keys), notice, theme }
    }

    /// Of two arrows that share a hint, a tap on the first is that one, and anywhere else the second.
    pub fn add_taps(&self, taps: &Taps) {
        for (row, hints) in self.footer.0.rows().zip(&self.footer.1) {
            let widths = hints.iter().map(|hint| (hint_width(hint) + HINT_GAP.len()) as u16);
            let mut x = row.x;
            for (hint, width) in hints.iter().zip(widths) {
                let mut place = Rect { x, width, ..row };
                if let [first, _, ..] = hint.keys[..] {
                    taps.add(Rect { width: 1, ..place }, [first]);
                    place = Rect { x: x + 1, width: width - 1, ..row };
                }
                taps.add(place, hint.keys.last().copied());
                x += width;
            }
        }
    }
}

impl Widget for Frame<'_> {
    fn render(self, _window: Rect, buffer: &mut Buffer) {
        let Self { body, header: (header, heading), footer: (footer, keys), notice, theme } = self;
        heading.map(|heading| heading.line(header.width, theme)).render(header, buffer);
        Text::from_iter(keys.iter().map(|hints| footer_line(hints, theme))).render(footer, buffer);
        if let Some(notice) = notice {
            render_notice(
                wrapped(notice, body.width.saturating_sub(2), Style::new()),
                body,
                buffer,
                theme,
            );
        }
    }
}

fn hint_width(hint: &KeyHint) -> usize {
    hint.names().width() + 1 + hint.label.width()
}

/// The hints that show. Where there is help to list them, those that would need a third row are left
/// out, from the last, but never the help or the way out.
fn footer_rows(mut hints: Vec<KeyHint>, width: usize) -> Vec<Vec<KeyHint>> {
    const WAYS_OUT: [Key; 2] = [Key::Esc, Key::Char('q')];
    hints.retain(|hint| !hint.minor);
    let has_help = hints.iter().any(|hint| hint.role == KeyRole::Help);
    let may_go = |hint: &KeyHint| {
        hint.role != KeyRole::Help && !hint.keys.iter().any(|key| WAYS_OUT.contains(key))
    };
    while has_help
        && packed(&hints, |hint| hint_width(hint), HINT_GAP.len(), width).len() > 2
        && let Some(last) = hints.iter().rposition(may_go)
    {
        hints.remove(last);
    }
    packed(hints, hint_width, HINT_GAP.len(), width)
}

fn footer_line(hints: &[KeyHint], theme: Theme) -> Line<'static> {
    let spans = |hint: &KeyHint| {
        [
            Span::styled(hint.names(), theme.strong(Tone::Accent)),
            Span::styled(format!(" {}{HINT_GAP}", hint.label), theme.ink(Tone::Muted)),
        ]
    };
    hints.iter().flat_map(spans).collect()
}
