//! What the rules in hand ask, drawn in the theme in hand.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::engine::{Input, Millis, Seed};
use crate::games::{AnyGame, AnyRules, GameKind, Round};
use crate::questions::{Notation, Question, QuestionRules, Questions, Source};
use crate::session::{Later, SessionError};
use crate::ui::context::Context;
use crate::ui::screens::format;
use crate::ui::screens::title::train_plan;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::sum::BigSum;
use crate::ui::widgets::text::{Centred, packed, wrapped};

/// Longer than any seed that is dealt, so the preview gives no round's questions away.
const SEED: Seed = Seed(u64::MAX);
const QUESTIONS: usize = 12;
const ANSWER_TIME: Millis = Millis(4000);

#[derive(Default)]
pub struct Preview {
    /// The rules in words.
    label: String,
    questions: Vec<Question>,
    /// What is said in place of questions, where there are none.
    lines: Vec<String>,
}

/// The first questions of a sprint that picks each by the answers before it.
fn answered_rightly(mut round: Round) -> Vec<Question> {
    let mut questions = Vec::new();
    while questions.len() < QUESTIONS
        && let AnyGame::Sprint(sprint) = round.game()
        && let Some(question) = sprint.question().cloned()
    {
        let at = round.engine.now() + ANSWER_TIME;
        round.engine.update(at, Some(Input::line(&question.answer_text())));
        questions.push(question);
    }
    questions.dedup();
    questions
}

impl Preview {
    pub fn of(game: GameKind, cx: &Context) -> Result<Self, SessionError> {
        let (rules, label) = format::plan(game, cx)?;
        let asked = |rules: &QuestionRules| {
            Questions::new(rules, SEED, Source::Seeded).map(|all| all.take(QUESTIONS).collect())
        };
        let (questions, lines) = match rules {
            AnyRules::Sprint(rules) => (asked(&rules.ask)?, Vec::new()),
            AnyRules::Storm(rules) => (asked(rules.first_questions())?, Vec::new()),
            AnyRules::Number(rules) => {
                let range = format!("{} ≤ ? ≤ {}", rules.min, rules.max);
                (Vec::new(), vec![range, format!("Par is {}.", rules.par())])
            }
            AnyRules::Word(rules) => {
                let row = vec!["[ ]"; rules.length.into()].join("");
                (Vec::new(), vec![row; rules.max_guesses.into()])
            }
        };
        Ok(Self { label, questions, lines })
    }

    /// Sends for what Train would ask this player now, if they got each question right.
    pub fn of_train(cx: &Context) -> Later<Self> {
        let plan = train_plan(cx);
        cx.jobs.run(move |profile| {
            let round = plan.and_then(|plan| profile.start(&plan));
            let questions = round.map(answered_rightly).unwrap_or_default();
            Self { label: "Train picks questions like these".into(), questions, lines: Vec::new() }
        })
    }

    /// As many whole questions as fit in `area`, from the one at `first`.
    fn text(&self, first: usize, area: Rect, theme: Theme) -> Vec<Line<'static>> {
        let questions = self.questions.iter().skip(first).map(|question| {
            let answered = question.answered(Notation::Typeset);
            let choices = question.choices().map(|(_, choice)| question.write(choice)).join(" · ");
            format!("{answered}\n{choices}").trim_end().to_string()
        });
        let mut lines = Vec::new();
        for text in questions.chain(self.lines.clone()) {
            let more = wrapped(&text, area.width, theme.ink(Tone::Glow));
            if lines.len() + more.len() <= area.height.into() {
                lines.extend(more);
            }
        }
        lines
    }

    /// For a small window: questions side by side.
    pub fn render_lines(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let questions = self.questions.iter().map(|question| question.answered(Notation::Typeset));
        let texts = questions.chain(self.lines.clone());
        let width = usize::from(area.width);
        let lines =
            packed(texts.filter(|text| text.width() <= width), |text| text.width(), 3, width);
        let lines = lines.iter().take(area.height.into()).map(|texts| texts.join("   "));
        Centred(lines.map(|line| Line::styled(line, theme.ink(Tone::Glow))).collect())
            .render(area, buffer);
    }

    pub fn render_panel(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let inner = Panel::new("Preview", theme).open(area, buffer);
        let label = wrapped(&self.label, inner.width, theme.ink(Tone::Muted));
        let [top, body, verdicts] =
            Split::rows([Length(label.len().min(3) as u16), Fill(1), Length(1)])
                .spacing(1)
                .areas(inner);
        Centred(label).render(top, buffer);
        let [big, below] =
            Split::rows([Length((body.height / 2).clamp(6, 11)), Fill(1)]).areas(body);
        let first = self.questions.first().filter(|question| !question.prompt().is_in_words());
        let first = first.and_then(|question| {
            let (around, answer) =
                (question.prompt().around(Notation::Typeset), question.answer_text());
            Some((BigSum::fit(around, answer.chars().count(), big, theme)?, answer))
        });
        match &first {
            Some((sum, answer)) => {
                sum.showing(answer, Tone::Cheer, Offset::ZERO, theme).render(big, buffer);
                Centred(self.text(1, below, theme)).render(below, buffer);
            }
            None => Centred(self.text(0, body, theme)).render(body, buffer),
        }
        let banners = [(Tone::Good, "✓ Correct"), (Tone::Near, "≈ Close"), (Tone::Bad, "✗ Missed")];
        let places: [Rect; 3] = Split::columns([Fill(1); 3]).areas(verdicts);
        for ((tone, text), place) in banners.into_iter().zip(places) {
            Banner::new(tone, text, theme).render(place, buffer);
        }
    }
}
