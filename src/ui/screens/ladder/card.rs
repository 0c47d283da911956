//! The card before a stage, or before a new skill in Train: one example, worked a step at a time, its
//! idea, and what a stage's stars need.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::coach::{Skill, Walkthrough};
use crate::engine::{Millis, Seed};
use crate::games::ladder::{Lesson, Rung, Stage};
use crate::questions::Notation;
use crate::session::Plan;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, Screen, bind, help_key, quit_key};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::picture::SlideView;
use crate::ui::widgets::portrait::Portrait;
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, stars, wrapped};

const READING_WIDTH: u16 = 76;
/// How long each step of the example shows before the next comes by itself.
const SLIDE_TIME: Millis = Millis(1800);
/// The rows kept for the example before any go to the big question, or to the idea.
const EXAMPLE_ROWS: u16 = 6;
const MOST_EXAMPLE_ROWS: u16 = 18;
/// The rows left for gaps before the example grows.
const AIR_ROWS: u16 = 5;

enum CardFor {
    /// The stage at this place on the open ladder.
    Stage { place: usize, seed: Option<Seed>, is_stuck: bool },
    /// A skill that Train is about to start. Its round waits beneath the card.
    Skill(Skill),
}

pub struct LessonCard {
    subject: CardFor,
    lesson: Lesson,
    walkthrough: Option<Walkthrough>,
    opened: Millis,
    /// The slide that the player has turned to. Until they turn one, the slides turn themselves.
    turned_to: Option<usize>,
}

fn rung(place: usize, cx: &Context) -> Option<&Rung> {
    cx.climb.as_ref()?.rungs.get(place)
}

impl LessonCard {
    pub fn of_stage(place: usize, seed: Option<Seed>, cx: &Context) -> Self {
        let rung = rung(place, cx);
        let subject = CardFor::Stage { place, seed, is_stuck: rung.is_some_and(Rung::is_stuck) };
        Self::new(subject, rung.map(|rung| rung.stage.lesson.clone()).unwrap_or_default(), cx)
    }

    pub fn of_skill(skill: Skill, cx: &Context) -> Self {
        Self::new(CardFor::Skill(skill), Lesson::of_skill(skill), cx)
    }

    fn new(subject: CardFor, lesson: Lesson, cx: &Context) -> Self {
        let walkthrough = lesson.walkthrough(Notation::Typeset);
        Self { subject, lesson, walkthrough, opened: cx.now, turned_to: None }
    }

    fn rung<'a>(&self, cx: &'a Context) -> Option<&'a Rung> {
        if let CardFor::Stage { place, .. } = self.subject { rung(place, cx) } else { None }
    }

    fn start(&mut self, cx: &mut Context) -> Go {
        let CardFor::Stage { seed, .. } = self.subject else { return Go::Back };
        let plan = self.rung(cx).map(|rung| Plan::of_stage(&rung.stage, seed));
        plan.map_or(Go::Back, |plan| cx.play(Go::Replace, Ok(plan)))
    }

    fn start_smaller_step(&mut self, cx: &mut Context) -> Go {
        let plan = self.rung(cx).map(|rung| Plan::smaller_step(rung, &[]));
        plan.map_or(Go::Back, |plan| cx.play(Go::Replace, plan))
    }

    fn last_slide(&self) -> usize {
        self.walkthrough.as_ref().map_or(0, Walkthrough::solved)
    }

    fn slide(&self, cx: &Context) -> usize {
        let look = cx.look();
        let is_showing = |&slide: &usize| {
            look.motion && look.lasts(self.opened, Millis(SLIDE_TIME.0 * (slide as u64 + 1)))
        };
        let by_time = || (0..self.last_slide()).find(is_showing).unwrap_or(self.last_slide());
        self.turned_to.unwrap_or_else(by_time)
    }

    /// Goes round from the solved example to its start, so that it can be watched again.
    fn turn(&mut self, by: isize, cx: &Context) -> Go {
        let slides = self.last_slide() + 1;
        self.turned_to = Some(cycled(self.slide(cx), by, slides));
        Go::Stay
    }
}

/// What each star needs, on as few lines as fit. Those already won stand out.
fn goal_lines(
    Rung { stage, stars: won, .. }: &Rung,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let [accuracy, ..] = stage.goal.in_words();
    let times = stage.goal.seconds.map(|seconds| format!("in {seconds} s"));
    let mut lines: Vec<Line> = Vec::new();
    for (count, goal) in (1..).zip(std::iter::once(accuracy).chain(times)) {
        let style = theme.ink(if count <= *won { Tone::Cheer } else { Tone::Muted });
        let goal = format!("{} {goal}", stars(count));
        let beside = Span::styled(format!("    {goal}"), style);
        match lines.last_mut().filter(|last| last.width() + beside.width() <= width.into()) {
            Some(last) => last.push_span(beside),
            None => lines.extend(wrapped(&goal, width, style)),
        }
    }
    lines
}

/// The example in big characters, with the boss beside it if this is a boss's card.
fn render_top(
    boss: Option<&Stage>,
    [text, widest]: [&str; 2],
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let mut room = area;
    if let Some(stage) = boss
        && area.height >= Portrait::ROWS
    {
        let columns = area.height / Portrait::ROWS * Portrait::COLUMNS;
        let beside = Rect { width: area.width.saturating_sub(columns + 2), ..area };
        let width = Face::fitting(widest, beside, theme).map_or(0, |face| face.width(widest));
        let [portrait, rest] = Split::columns([columns, width]).spacing(2).centred().areas(area);
        Portrait::of(stage, theme).render(portrait, buffer);
        room = rest;
    }
    Headline { widest, ..Headline::new(text, [Tone::Plain, Tone::Accent], theme) }
        .render(room, buffer);
}

impl Bindings for LessonCard {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let has_steps = self.walkthrough.is_some();
        let (back, is_stuck) = match self.subject {
            CardFor::Stage { is_stuck, .. } => ("map", is_stuck),
            CardFor::Skill(_) => ("back", false),
        };
        let bindings = [
            Some(bind(Key::Enter, "start", Self::start)),
            bind(Key::Left, "steps", |card: &mut Self, cx| card.turn(-1, cx)).when(has_steps),
            bind(Key::Right, "steps", |card: &mut Self, cx| card.turn(1, cx)).when(has_steps),
            bind(Key::Char('s'), "smaller step", Self::start_smaller_step).when(is_stuck),
            Some(bind(Key::Esc, back, |_, _| Go::Back)),
            Some(help_key().minor().keyboard_only()),
            Some(quit_key().minor()),
        ];
        bindings.into_iter().flatten().collect()
    }
}

impl Screen for LessonCard {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        if let CardFor::Skill(skill) = self.subject {
            return Heading::new("Learning", [skill.to_string()]);
        }
        let stage = &self.rung(cx)?.stage;
        let details = [stage.world.clone()].into_iter().chain(stage.tags().map(String::from));
        Heading::new(&stage.name, details)
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (rung, slide, theme) = (self.rung(cx), self.slide(cx), cx.theme);
        let boss = rung.map(|rung| &rung.stage).filter(|stage| stage.is_boss);
        let width = area.width.min(READING_WIDTH);
        let goals = rung.map(|rung| goal_lines(rung, width, theme)).unwrap_or_default();
        let mut idea = wrapped(&self.lesson.idea, width, theme.strong(Tone::Plain));
        idea.retain(|line| line.width() > 0);

        let example = self.lesson.example.as_ref();
        let [asked, solved] = example.map_or_else(Default::default, |example| {
            let around = example.prompt().around(Notation::Typeset);
            ["?".into(), example.answer_text()].map(|answer| around.join(&answer))
        });
        let question = if slide == self.last_slide() { &solved } else { &asked };
        let question_rows = u16::from(example.is_some());
        let spare = area.height.saturating_sub(goals.len() as u16 + question_rows);
        let view =
            self.walkthrough.as_ref().map(|walkthrough| SlideView { walkthrough, slide, theme });
        let rows_in =
            |rows: u16| view.map_or(0, |view| view.most_rows(Size::new(area.width, rows)));

        // Where the idea and the example don't both fit, the idea shows until the first step.
        let least_example = rows_in(spare.min(EXAMPLE_ROWS));
        let takes_turns = least_example + idea.len() as u16 > spare;
        let idea_rows = if takes_turns { 0 } else { idea.len() as u16 };
        let spare = spare - idea_rows;
        let for_top = spare.saturating_sub(least_example + 3).min(area.height / 3);
        let top_rows = match boss.is_some() {
            true => (for_top / Portrait::ROWS).min(2) * Portrait::ROWS,
            false => Face::fitting(&solved, Rect { height: for_top, ..area }, theme)
                .map_or(0, |face| face.rows() * question_rows),
        };
        let spare = spare - top_rows;
        let example_rows = match takes_turns {
            true => spare,
            false => {
                rows_in(spare.saturating_sub(AIR_ROWS).max(least_example).min(MOST_EXAMPLE_ROWS))
            }
        };
        let gaps = spare.saturating_sub(example_rows);
        let [gap_below, gap_above, last_gap, top_gap] =
            [1, 2, 3, 4].map(|nth| u16::from(gaps >= nth));
        let rows = [
            top_rows,
            top_gap,
            question_rows,
            gap_above,
            example_rows,
            gap_below,
            idea_rows,
            last_gap,
            goals.len() as u16,
        ];
        let [top, _, line, _, example, _, words, _, below] =
            Split::rows(rows).centred().areas(area);

        render_top(boss, [question, &solved], top, buffer, theme);
        Line::styled(question, theme.strong(Tone::Cheer)).centered().render(line, buffer);
        match view {
            Some(view) if !(takes_turns && slide == 0) => {
                view.render(example, buffer);
                Centred(idea).render(words, buffer);
            }
            _ => Centred(idea).render(example.union(words), buffer),
        }
        Centred(goals).render(below, buffer);
    }

    fn spoken(&self, _cx: &Context) -> Vec<String> {
        [vec![self.lesson.idea.clone()], self.lesson.worked_example(Notation::Typeset)].concat()
    }
}
