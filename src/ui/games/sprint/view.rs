//! The sprint in play, and in its results.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::boss::Boss;
use super::countdown::Countdown;
use super::panels;
use super::panels::Panels;
use super::question_area::QuestionArea;
use super::train_panels::TrainPanels;
use crate::engine::text::{percent, seconds};
use crate::engine::{Input, Millis, Score, Summary};
use crate::games::sprint::{Event, Phase, Sprint};
use crate::games::{self, Mode, Round};
use crate::questions::{Notation, Verdict};
use crate::ui::keypad::Typing;
use crate::ui::keys::Key;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::sound::Sound;
use crate::ui::theme::{Theme, Tone};
use crate::ui::view::{GameKey, View};
use crate::ui::widgets::chart::{Chart, ChartColumn};
use crate::ui::widgets::portrait::Portrait;
use crate::ui::widgets::question_text::QuestionText;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{figures, wrapped};

/// The bar, the banner, the line beneath it and the line of figures.
const OTHER_ROWS: u16 = 4;
const LEAST_ROWS_WITH_HINT_AND_FIGURES: u16 = 12;
/// With less, the panels shrink to a line.
const ROOMY: Size = Size::new(64, 19);

impl View for Sprint {
    fn render(&self, scene: &Scene, area: Rect, buffer: &mut Buffer, look: Look) -> Rect {
        let is_roomy = area.width >= ROOMY.width
            && area.height
                >= ROOMY.height.max(self.least_rows(area.width) + 2 * panels::LEAST_ROWS);
        let boss = if self.shows_verdicts() { scene.boss() } else { None };
        let has_hint = self.hint_on_show().is_some();
        let panel_rows = match boss {
            // A hint's picture needs the room more.
            _ if has_hint => u16::from(area.height >= LEAST_ROWS_WITH_HINT_AND_FIGURES),
            _ if !is_roomy || !self.shows_verdicts() => 1,
            Some(_) => Portrait::ROWS * (area.height / 20).clamp(1, 2),
            None => (area.height / 4).clamp(panels::LEAST_ROWS, 10),
        };
        let is_airy = area.height >= self.least_rows(area.width) + 10;
        let rows =
            [Length(is_airy.into()), Length(1 + u16::from(is_airy)), Fill(1), Length(panel_rows)];
        let [_, bar, stage, below] = Split::rows(rows).areas(area);
        Countdown { sprint: self, scene, look }.render(bar, buffer);
        match boss {
            Some(stage) => Boss { stage, sprint: self, scene, look }.render(below, buffer),
            None if scene.round.origin.mode == Mode::Train => {
                TrainPanels { sprint: self, theme: look.theme }.render(below, buffer)
            }
            None => Panels { sprint: self, scene, look }.render(below, buffer),
        }
        if !scene.is_covered {
            QuestionArea { sprint: self, scene, look }.render(stage, buffer);
        }
        stage
    }

    fn moves(&self, now: Millis) -> Vec<GameKey> {
        let choose = |key| GameKey::new(Key::Char(key), "choose", Input::Type(key));
        let mut moves = match self.phase(now) {
            Phase::Holding(_) => vec![GameKey::new(Key::Enter, "go on", Input::Submit)],
            _ if self.offers_choices() => {
                // A teacher's quiz may have fewer than four.
                let count = self.question().map_or(usize::MAX, |it| it.choices().count());
                ('1'..='4').take(count).map(choose).collect()
            }
            _ => vec![GameKey::new(Key::Enter, "answer", Input::Submit)],
        };
        if self.rules().hints {
            moves.push(GameKey::new(Key::Char('?'), "show me", Input::Hint(None)));
        }
        if self.rules().skip {
            moves.push(GameKey::new(Key::Tab, "skip", Input::Skip));
        }
        if self.is_out_of_time(now) {
            moves.push(GameKey::new(Key::Char('e'), "end", Input::End));
        }
        moves
    }

    fn typing(&self, now: Millis) -> Option<Typing> {
        let ask = &self.rules().ask;
        match self.phase(now) {
            Phase::Asking(question) if self.offers_choices() => {
                Some(Typing::Choice(question.choices().map(|(_, it)| question.write(it)).collect()))
            }
            _ if self.offers_choices() => Some(Typing::Choice(Vec::new())),
            _ => Some(Typing::of_answers(ask, self.question().into_iter())),
        }
    }

    fn asking(&self, now: Millis) -> Vec<String> {
        let Phase::Asking(question) = self.phase(now) else { return Vec::new() };
        let choices = (1..).zip(question.choices());
        let choices =
            choices.map(|(key, (_, choice))| format!("{key}: {}", question.write(choice)));
        [question.lead_in(Notation::Typeset)].into_iter().chain(choices).collect()
    }

    fn how_to_play(&self) -> String {
        if self.trainer().is_some() {
            return "Each question is chosen for you, so that you get about four in five right first time. \
                    ? shows the next step, and at last the answer.\nThere is no score to beat, and pausing costs nothing."
                .into();
        }
        let (rules, ask) = (self.rules(), &self.rules().ask);
        let penalty = format!("Each miss takes {} off your score.", rules.wrong_penalty);
        let sentences = [
            (true, "Work out each question."),
            (
                ask.asks_equations() && ask.operators > 1,
                "Multiply and divide before you add and subtract.",
            ),
            (ask.missing_operands > 0, "Where there is a ?, find the number that it stands for."),
            (rules.auto_submit, "A right answer counts as soon as it is typed."),
            (!rules.retry, "You get one try."),
            (
                rules.hints,
                "? shows the next step, and at last the answer, which scores nothing. Asking costs the round its record.",
            ),
            (
                rules.question_seconds.is_some(),
                "When a question's time runs out, or you pause, what you have typed is your answer.",
            ),
            (rules.wrong_penalty != Score::default(), &penalty),
            (
                true,
                "\nEach answer is timed, and the fastest are listed. The marker on the bar is the pace of your best round.",
            ),
            (true, "A round paused on an open question sets no record."),
        ];
        sentences
            .into_iter()
            .filter_map(|(applies, sentence)| applies.then_some(sentence))
            .join(" ")
    }

    fn least_rows(&self, width: u16) -> u16 {
        OTHER_ROWS + self.question().map_or(1, |open| QuestionText::rows(open, width))
    }

    fn sound(&self, event: &games::Event) -> Option<Sound> {
        let games::Event::Sprint(event) = event else { return None };
        Some(match event {
            Event::Answered { verdict: Verdict::Correct, .. } => Sound::Hit(self.streak()),
            Event::Answered { .. } | Event::Missed { .. } | Event::Unanswered(_) => Sound::Miss,
            Event::Withheld | Event::Skipped(_) | Event::Copied => Sound::Taken,
            Event::TimeUp | Event::Hinted(_) | Event::Refused(_) => return None,
        })
    }

    fn spoken(&self, event: &games::Event) -> Option<String> {
        match event {
            games::Event::Sprint(Event::Hinted(hint)) => {
                Some(format!("Hint: {}", hint.words(Notation::Typeset)))
            }
            _ => event.reply(Notation::Typeset),
        }
    }

    fn withholds_verdicts(&self) -> bool {
        !self.shows_verdicts()
    }

    fn time_left(&self, now: Millis) -> Option<Millis> {
        self.time_left(now)
    }

    fn result_details(&self, summary: &Summary, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let mut lines = vec![figures(
            &[("First try", percent(summary.accuracy())), ("Mean time", seconds(self.mean_time()))],
            theme,
        )];
        // The answer that the player never got to see.
        if let Some(unseen) = self.log().next_back().filter(|turn| !turn.is_right()) {
            let solved = format!("Last question: {}", unseen.question.solved(Notation::Typeset));
            lines.extend(wrapped(&solved, width, theme.ink(Tone::Near)));
        }
        lines
    }

    fn render_overview(&self, _round: &Round, area: Rect, buffer: &mut Buffer, theme: Theme) {
        Chart {
            columns: &self.closed().iter().map(ChartColumn::of_turn).collect_vec(),
            unit: Some(" s"),
            theme,
        }
        .render(area, buffer);
    }
}
