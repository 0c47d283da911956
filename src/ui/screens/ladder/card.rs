//! The card before a stage: its idea, one worked example, and what the stars need.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::engine::Seed;
use crate::games::ladder::{LessonCard, Rung};
use crate::questions::Notation;
use crate::session::Plan;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, Screen, bind, quit_key};
use crate::ui::theme::Tone;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::portrait::Portrait;
use crate::ui::widgets::text::{Centred, indented, stars, wrapped};

const READING_WIDTH: u16 = 72;
const UNDER_STARS: &str = "    ";

pub struct StageCard {
    /// On the open ladder.
    pub place: usize,
    pub seed: Option<Seed>,
}

impl StageCard {
    fn rung<'a>(&self, cx: &'a Context) -> Option<&'a Rung> {
        cx.climb.as_ref()?.rungs.get(self.place)
    }

    fn start(&mut self, cx: &mut Context) -> Go {
        let Some(plan) = self.rung(cx).map(|rung| Plan::of_stage(&rung.stage, self.seed)) else {
            return Go::Back;
        };
        cx.play(Go::Replace, Ok(plan))
    }
}

impl Bindings for StageCard {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "start", Self::start),
            bind(Key::Esc, "map", |_, _| Go::Back),
            quit_key().minor(),
        ]
    }
}

impl Screen for StageCard {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let stage = &self.rung(cx)?.stage;
        Heading::new(
            &stage.name,
            [stage.world.clone()].into_iter().chain(stage.marks().map(String::from)),
        )
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (Some(Rung { stage, stars: won, .. }), theme) = (self.rung(cx), cx.theme) else {
            return;
        };
        let (LessonCard { idea, example, goals }, width) =
            (stage.card(Notation::Typeset), area.width.min(READING_WIDTH));
        let idea = wrapped(&idea, width, theme.strong(Tone::Plain));
        let goals = (1..).zip(goals).flat_map(|(count, goal)| {
            let tone = if count <= *won { Tone::Cheer } else { Tone::Muted };
            let mut lines = indented(&goal, UNDER_STARS, width, theme.ink(tone));
            if let Some(first) = lines.first_mut() {
                *first = Line::from(vec![
                    Span::styled(stars(count) + " ", theme.ink(Tone::Cheer)),
                    Span::styled(first.to_string().trim_start().to_string(), theme.ink(tone)),
                ]);
            }
            lines
        });
        let goals = goals.collect_vec();
        let last = example.len().saturating_sub(1);
        let step = |(index, line): (usize, &String)| {
            Line::styled(
                line.clone(),
                if index == 0 || index == last {
                    theme.strong(Tone::Cheer)
                } else {
                    theme.ink(Tone::Accent)
                },
            )
        };
        let mut steps = example.iter().enumerate().map(step).collect_vec();
        let others = (idea.len() + goals.len()) as u16;
        if others + steps.len() as u16 > area.height {
            steps = wrapped(&example.iter().join(" → "), area.width, theme.ink(Tone::Accent));
        }
        // With no room for the working, its result at least.
        if others + steps.len() as u16 > area.height {
            steps = example.iter().enumerate().skip(last).map(step).collect();
        }
        let spare = area.height.saturating_sub(others + steps.len() as u16);
        let (gap, asked) = (u16::from(spare >= 3), example.first().map_or("", String::as_str));
        let face = Face::fitting(
            asked,
            Rect { height: spare.saturating_sub(4) * 2 / 3 + 1, ..area },
            theme,
        )
        .filter(|_| !asked.is_empty());
        let portrait = [2 * Portrait::ROWS, Portrait::ROWS].into_iter();
        let portrait = portrait.filter(|_| stage.is_boss).find(|rows| rows + rows / 2 <= spare);
        let rows = [
            portrait.or(face.map(Face::rows)).map_or(0, |rows| rows + 1),
            idea.len() as u16,
            gap,
            steps.len() as u16,
            gap,
            goals.len() as u16,
        ];
        let [big, above, _, worked, _, below] =
            Layout::vertical(rows.map(Length)).flex(Flex::Center).areas(area);
        match portrait {
            Some(_) => Portrait::of(stage, theme).render(big, buffer),
            None => Headline::new(asked, [Tone::Accent, Tone::Glow], theme).render(big, buffer),
        }
        Centred(idea).render(above, buffer);
        Centred(steps).render(worked, buffer);
        let goals = Text::from(goals);
        let below = middle(below, goals.width() as u16, below.height);
        goals.render(below, buffer);
    }
}
