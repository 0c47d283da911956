//! The picture of a round's results.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use crate::engine::{Ending, Millis};
use crate::games::Round;
use crate::ui::games::view;
use crate::ui::look::Look;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::effects::{Confetti, eased};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scores::Scores;
use crate::ui::widgets::text::{Centred, stars, wrapped};

pub const COUNT_UP: Millis = Millis(600);
const CONFETTI: Millis = Millis(1100);
/// With less, there are no boxes and no table.
const ROOMY: Size = Size::new(72, 17);
const LARGEST: Size = Size::new(130, 36);

pub struct ResultsPage<'a> {
    pub round: &'a Round,
    /// The place won, or the name being signed.
    pub headline: Option<(String, Tone)>,
    /// What else came of the round.
    pub news: Vec<(String, Tone)>,
    pub scores: Option<Scores<'a>>,
    /// What a stage of the ladder earned, which stands in the big number's place.
    pub stars: Option<usize>,
    pub is_triumph: bool,
    pub opened: Millis,
    pub look: Look<'a>,
}

impl ResultsPage<'_> {
    /// The closing lines, and then the rest in the order that it can least be done without.
    fn sentences(&self, width: u16) -> Vec<Line<'static>> {
        let theme = self.look.theme;
        let closing = self.round.closing().into_iter().map(|line| (line, Tone::Plain));
        let mut lines = closing
            .chain(self.news.clone())
            .flat_map(|(line, tone)| wrapped(&line, width, theme.ink(tone)))
            .collect_vec();
        lines.extend(view(self.round).afterword(&self.round.summary(), width, theme));
        lines
    }
}

impl Widget for ResultsPage<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let (area, theme, summary) =
            (middle(window, LARGEST.width, LARGEST.height), self.look.theme, self.round.summary());
        if self.is_triumph
            && let Some(progress) = self.look.effect(self.opened, CONFETTI)
        {
            Confetti { progress, theme }.render(window, buffer);
        }
        let figure = summary.figure().to_string();
        let counted = self
            .look
            .effect(self.opened, COUNT_UP)
            .map(|progress| (f64::from(summary.figure()) * f64::from(eased(progress))) as i64);
        let verdict = match self.stars {
            Some(_) => format!("{} of {} right first time", summary.first_try, summary.attempted),
            None => format!("{figure} {}", view(self.round).caption(&summary)),
        };
        let mut lines = vec![Line::styled(verdict, theme.strong(Tone::Plain))];
        lines.extend(
            self.headline
                .iter()
                .flat_map(|(line, tone)| wrapped(line, area.width, theme.strong(*tone))),
        );
        let is_roomy = area.width >= ROOMY.width && area.height >= ROOMY.height;
        lines.extend((!is_roomy).then(|| self.sentences(area.width)).into_iter().flatten());
        let text_rows = lines.len() as u16;
        let spare = if is_roomy { area.height / 3 } else { area.height.saturating_sub(text_rows) };
        let big_rows =
            Face::within(spare, theme).next().map_or(0, |face| spare.min(face.rows() + 1));
        let rest =
            if is_roomy { area.height.saturating_sub(big_rows + text_rows + 1).min(16) } else { 0 };
        let rows = [u16::from(is_roomy), big_rows, text_rows, rest].map(Length);
        let [_, big, text, below] = Layout::vertical(rows).flex(Flex::Center).areas(area);
        let tones = match summary.ending {
            _ if self.is_triumph || self.stars.is_some() => [Tone::Cheer, Tone::Bad],
            Ending::Completed => [Tone::Accent, Tone::Glow],
            Ending::Lost | Ending::Abandoned => [Tone::Muted; 2],
        };
        let (shown, widest) = match self.stars {
            Some(won) => {
                let lit = self
                    .look
                    .effect(self.opened, COUNT_UP)
                    .map_or(won, |progress| won.min((progress * 4.0) as usize));
                (stars(lit).chars().join("  "), stars(won).chars().join("  "))
            }
            None => (
                counted.map_or_else(|| figure.clone(), |counted| counted.to_string()),
                "0".repeat(figure.len()),
            ),
        };
        Headline { widest: &widest, ..Headline::new(&shown, tones, theme) }.render(big, buffer);
        Clear.render(text, buffer);
        Centred(lines).render(text, buffer);
        if !is_roomy {
            return;
        }

        let has_scores = self.scores.as_ref().is_some_and(|scores| !scores.table.is_empty());
        let [left, right] =
            Layout::horizontal([Fill(11), Fill(if has_scores { 9 } else { 0 })]).areas(below);
        let inner = Panel::new("This round", theme).open(left, buffer);
        let sentences = self.sentences(inner.width);
        let gap = u16::from(inner.height > sentences.len() as u16 + 6);
        let [text, _, course] =
            Layout::vertical([Length(sentences.len() as u16), Length(gap), Fill(1)]).areas(inner);
        Text::from(sentences).render(text, buffer);
        view(self.round).render_course(self.round, course, buffer, theme);
        let inner = Panel::new("High scores", theme).open(right, buffer);
        self.scores.render(inner, buffer);
    }
}
