//! The results of a round: its figure, what that means, and the detail where there is room.

use itertools::{Itertools, chain};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use crate::engine::{Contest, Ending, Millis, Summary};
use crate::games::Round;
use crate::ui::games::view;
use crate::ui::look::Look;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::effects::eased;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scores::Scores;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, wrapped};

pub const COUNT_UP: Millis = Millis(600);
/// With less, there are no panels.
const ROOMY: Size = Size::new(72, 17);
const LARGEST: Size = Size::new(130, 36);
const LEAST_PANEL_ROWS: u16 = 6;
const MOST_PANEL_ROWS: u16 = 14;

pub struct ResultsPage<'a> {
    pub round: &'a Round,
    /// What the round came to, and what to do about it, the most important first.
    pub remarks: Vec<(String, Tone)>,
    pub scores: Option<Scores<'a>>,
    /// What is written in the edge of the high scores.
    pub scores_note: Option<String>,
    pub is_triumph: bool,
    pub opened: Millis,
    pub look: Look<'a>,
}

/// Where first tries are what counts, this leads from that figure to the number correct.
fn first_tries(summary: &Summary) -> Option<String> {
    let later = summary.correct - summary.first_try;
    (summary.contest == Contest::FirstTries).then(|| match later {
        0 if summary.first_try == summary.attempted && summary.attempted > 0 => {
            "All right first time.".into()
        }
        0 => format!("{} of {} right first time.", summary.first_try, summary.attempted),
        _ => format!("{} right first time, and {later} more after that.", summary.first_try),
    })
}

impl ResultsPage<'_> {
    /// The game's closing lines state the figure, so nothing else does.
    fn lines(&self, width: u16, has_gap: bool) -> Vec<Line<'static>> {
        let theme = self.look.theme;
        let figure = chain(first_tries(&self.round.summary()), self.round.closing());
        let figure = figure.enumerate().flat_map(|(index, line)| {
            let style = if index == 0 { theme.strong(Tone::Plain) } else { theme.ink(Tone::Plain) };
            wrapped(&line, width, style)
        });
        let gap = (has_gap && !self.remarks.is_empty()).then(Line::default);
        let remarks = self.remarks.iter().flat_map(|(line, tone)| match tone {
            Tone::Muted => wrapped(line, width, theme.ink(*tone)),
            _ => wrapped(line, width, theme.strong(*tone)),
        });
        chain!(figure, gap, remarks).collect()
    }

    fn render_figure(&self, area: Rect, buffer: &mut Buffer) {
        let summary = self.round.summary();
        let counted = |progress| (f64::from(summary.figure()) * f64::from(eased(progress))) as i64;
        let figure = summary.figure().to_string();
        let shown = self.look.effect(self.opened, COUNT_UP).map(counted);
        let shown = shown.map_or_else(|| figure.clone(), |counted| counted.to_string());
        let out_of = match summary.contest {
            Contest::FirstTries => format!(" of {}", summary.attempted),
            _ => String::new(),
        };
        let tones = match summary.ending {
            _ if self.is_triumph => [Tone::Cheer, Tone::Bad],
            Ending::Completed => [Tone::Accent, Tone::Glow],
            Ending::Lost | Ending::Abandoned => [Tone::Muted; 2],
        };
        let (shown, widest) = (shown + &out_of, "0".repeat(figure.len()) + &out_of);
        Headline { widest: &widest, ..Headline::new(&shown, tones, self.look.theme) }
            .render(area, buffer);
    }

    fn render_panels(self, area: Rect, buffer: &mut Buffer) {
        let (round, theme) = (self.round, self.look.theme);
        let scores = self.scores.filter(|scores| !scores.table.is_empty());
        let [left, right] =
            Split::columns([Fill(11), Fill(if scores.is_some() { 9 } else { 0 })]).areas(area);
        let inner = Panel::new("This round", theme).open(left, buffer);
        let details = view(round).result_details(&round.summary(), inner.width, theme);
        let [chart, text] = Split::rows([Fill(1), Length(details.len() as u16)]).areas(inner);
        view(round).render_overview(round, chart, buffer, theme);
        Text::from(details).render(text, buffer);
        let panel = Panel::new("High scores", theme).noting(self.scores_note, theme);
        scores.render(panel.open(right, buffer), buffer);
    }
}

impl Widget for ResultsPage<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let (area, theme) = (middle(window, LARGEST.width, LARGEST.height), self.look.theme);
        let is_roomy = area.width >= ROOMY.width && area.height >= ROOMY.height;
        let mut lines = self.lines(area.width, area.height >= 20);
        let spare = area.height.saturating_sub(lines.len() as u16);
        let for_figure = match is_roomy {
            true => spare.saturating_sub(LEAST_PANEL_ROWS).min(area.height / 3),
            false => spare,
        };
        let figure_rows = Face::within(for_figure, theme).next().map_or(0, Face::rows);
        let spare = spare - figure_rows;
        let gap = u16::from(figure_rows > 0 && spare > if is_roomy { LEAST_PANEL_ROWS } else { 0 });
        let air = u16::from(is_roomy && spare >= LEAST_PANEL_ROWS + 5);
        let panel_rows = if is_roomy { (spare - gap - 2 * air).min(MOST_PANEL_ROWS) } else { 0 };
        if !is_roomy {
            let details = view(self.round).result_details(&self.round.summary(), area.width, theme);
            lines.extend(details.into_iter().take((spare - gap).into()).collect_vec());
        }
        let rows = [air, figure_rows, gap, lines.len() as u16, air, panel_rows];
        let [_, figure, _, text, _, panels] = Split::rows(rows).centred().areas(area);
        self.render_figure(figure, buffer);
        Clear.render(text, buffer);
        Centred(lines).render(text, buffer);
        if panel_rows > 0 {
            self.render_panels(panels, buffer);
        }
    }
}
