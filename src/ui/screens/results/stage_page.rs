//! The results of a stage of the ladder, or of a smaller step, for a child who may read little:
//! stars or a kind word, one question to remember, and the one key to press.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::page::COUNT_UP;
use crate::coach::Walkthrough;
use crate::engine::Millis;
use crate::ui::keys::Key;
use crate::ui::look::Look;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::middle;
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::picture::SlideView;
use crate::ui::widgets::scores::Scores;
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, stars, wrapped};

/// With fewer rows to spare, there is no picture and no table.
const LEAST_EXTRA_ROWS: u16 = 5;
const MOST_EXTRA_ROWS: u16 = 14;
/// The rows left for gaps before any go to a picture or a table.
const AIR_ROWS: u16 = 4;
const SCORES_WIDTH: u16 = 52;

/// What is written large.
pub enum StageHeadline {
    Stars(usize),
    /// A few kind words, such as `Good try!`.
    Praise(&'static str),
}

pub struct StagePage<'a> {
    pub headline: StageHeadline,
    /// How many were right first time, and how many a star needs, if that is more.
    pub way_to_a_star: Option<(usize, usize)>,
    /// The most important first.
    pub remarks: Vec<(String, Tone)>,
    /// A question that was missed.
    pub reminder: Option<&'a Walkthrough>,
    pub scores: Option<Scores<'a>>,
    /// Where Enter leads.
    pub next: String,
    pub opened: Millis,
    pub look: Look<'a>,
}

/// A tile for each right answer that a star needs, and the star at the end of them.
fn render_tiles((right, needed): (usize, usize), area: Rect, buffer: &mut Buffer, theme: Theme) {
    let star = Span::styled(" ★", theme.strong(Tone::Cheer));
    let tiles = |[won, to_win]: [&'static str; 2]| -> Line {
        let tile = |index| match index < right {
            true => [Span::styled(won, theme.fill(Tone::Good)), Span::raw(" ")],
            false => [Span::styled(to_win, theme.fill(Tone::Faint)), Span::raw(" ")],
        };
        (0..needed).flat_map(tile).chain([star.clone()]).collect()
    };
    let mut rows = [[" ✓ ", " · "], ["✓", "·"]].into_iter().map(tiles);
    if let Some(row) = rows.find(|row| row.width() <= area.width.into()) {
        return row.centered().render(area, buffer);
    }
    let [bar, end] = Split::columns([area.width * 2 / 3, 2]).centred().areas(area);
    Bar { share: right as f32 / needed as f32, tones: [Tone::Good; 2], theme }.render(bar, buffer);
    star.render(end, buffer);
}

impl StagePage<'_> {
    /// The headline in ordinary text, and as it is written large just now.
    fn headline_text(&self) -> (String, String) {
        match self.headline {
            StageHeadline::Stars(won) => {
                // The stars light one after another.
                let lighting = self.look.effect(self.opened, COUNT_UP);
                let lit = lighting.map_or(won, |progress| won.min((progress * 4.0) as usize));
                (stars(won), stars(lit).chars().join("  "))
            }
            StageHeadline::Praise(words) => {
                (words.into(), words.to_uppercase().replace('!', "").replace(' ', "   "))
            }
        }
    }

    fn render_extra(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.look.theme;
        if let Some(walkthrough) = self.reminder {
            SlideView { walkthrough, slide: walkthrough.solved(), theme }.render(area, buffer);
        } else if let Some(scores) = self.scores {
            let area = middle(area, SCORES_WIDTH, area.height);
            scores.render(Panel::new("High scores", theme).open(area, buffer), buffer);
        }
    }

    /// The rows that the reminder or the high scores take of `room`.
    fn extra_rows(&self, room: Size) -> u16 {
        let theme = self.look.theme;
        match (self.reminder, &self.scores) {
            _ if room.height < LEAST_EXTRA_ROWS => 0,
            (Some(walkthrough), _) => SlideView { walkthrough, slide: walkthrough.solved(), theme }
                .lines(room)
                .len() as u16,
            (None, Some(scores)) => room.height.min(scores.table.len() as u16 + 2),
            (None, None) => 0,
        }
    }
}

impl Widget for StagePage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.look.theme;
        let (small, large) = self.headline_text();
        let mut remarks = self.remarks.clone();
        if let Some((first, _)) = remarks.first_mut() {
            *first = format!("{small} {first}").trim_end().into();
        }
        let lines =
            remarks.iter().flat_map(|(line, tone)| wrapped(line, area.width, theme.strong(*tone)));
        let lines = lines.collect_vec();
        let tile_rows = u16::from(self.way_to_a_star.is_some());
        let spare = area.height.saturating_sub(lines.len() as u16 + tile_rows + 1);
        let room = Rect { height: spare.saturating_sub(1).min(area.height.max(20) / 4), ..area };
        let room = if area.height >= 38 { Rect { height: 10, ..room } } else { room };
        let large_rows = Face::fitting(&large, room, theme).map_or(0, |face| face.rows() + 1);
        let spare = spare.saturating_sub(large_rows);
        let room = Size::new(area.width, spare.saturating_sub(AIR_ROWS).min(MOST_EXTRA_ROWS));
        let extra_rows = self.extra_rows(room);
        let mut gaps = spare.saturating_sub(extra_rows);
        let [last_gap, first_gap, tile_gap] = [1, extra_rows.min(1), tile_rows].map(|wanted| {
            let gap = wanted.min(gaps);
            gaps -= gap;
            gap
        });
        let text_rows = lines.len() as u16;
        let rows = [large_rows, tile_rows, tile_gap, text_rows, first_gap, extra_rows, last_gap, 1];
        let [top, tiles, _, text, _, extra, _, button] = Split::rows(rows).centred().areas(area);

        let tones = match self.headline {
            StageHeadline::Stars(_) => [Tone::Cheer, Tone::Bad],
            StageHeadline::Praise(_) => [Tone::Good, Tone::Accent],
        };
        Headline::new(&large, tones, theme).render(top, buffer);
        if let Some(way) = self.way_to_a_star {
            render_tiles(way, tiles, buffer, theme);
        }
        Clear.render(text, buffer);
        Centred(lines).render(text, buffer);
        self.look.taps.add(button, [Key::Enter]);
        Banner::new(Tone::Accent, &self.next, theme)
            .after(self.look.taps.wording("Enter ▸ ", "").into())
            .render(button, buffer);
        if extra_rows > 0 {
            self.render_extra(extra, buffer);
        }
    }
}
