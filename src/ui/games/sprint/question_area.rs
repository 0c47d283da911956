//! Where the eye stays: the question, the answer that completes it, the verdict, and the fire.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::countdown::TICK;
use super::reaction::{EFFECT, Reaction};
use crate::games::sprint::{Phase, Sprint};
use crate::questions::{Notation, Question};
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{centre, middle};
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::effects::{Burst, Flames};
use crate::ui::widgets::picture::SlideView;
use crate::ui::widgets::question_text::QuestionText;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::sum::BigSum;
use crate::ui::widgets::text::{Centred, wrapped};

/// An answer's slot has room for as many digits as the question has, within these bounds, so that
/// its width tells nothing of any but a long answer.
const SLOT_DIGITS: (usize, usize) = (2, 3);
/// The streaks at which the fire starts, is at its height, and burns blue.
const KINDLING: usize = 3;
const BLAZING: usize = 16;
const BLUE_HOT: usize = 20;
/// A hint gets this many rows before any go to the big characters.
const LEAST_HINT_ROWS: u16 = 7;
const MOST_HINT_ROWS: u16 = 20;

#[derive(Clone, Copy)]
pub struct QuestionArea<'a> {
    pub sprint: &'a Sprint,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

impl Widget for QuestionArea<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self { sprint, scene, look }, theme) = (self, self.look.theme);
        let reaction = Reaction::new(sprint, scene, look);
        let (question, held) = match sprint.phase(look.now) {
            Phase::Asking(question) => (Some(question), None),
            Phase::Holding(question) => (Some(question), Some(question.answer_text())),
            Phase::Gap(_) | Phase::Over => (None, None),
        };
        let hint = sprint.hint_on_show();
        // Train asks some questions with choices and some without, whatever its rules say.
        let has_choices =
            question.map_or(sprint.rules().ask.choices, |it| it.choices().next().is_some());
        let text_rows = question.map_or(1, |open| QuestionText::rows(open, area.width));
        let QuestionLayout { big, board, banner, aside, fire } = match hint {
            Some(_) => QuestionLayout::with_hint(area, text_rows, theme),
            None => {
                let air = 2 * u16::from(has_choices && area.height >= 12);
                let words_rows = question.and_then(|question| {
                    let height = area.height.saturating_sub(text_rows + air + 2);
                    Some(big_lines(question, Rect { height, ..area }, theme)?.rows())
                });
                QuestionLayout::new(area, text_rows + air, words_rows, theme)
            }
        };
        // A fire would run into the top of a boss's picture.
        if scene.boss().is_none() {
            render_fire(sprint, &reaction, fire, buffer, look);
        }
        let (sum, board) = match question {
            Some(question) => big_question(question, big, board, theme),
            None => (None, board),
        };
        if let Some((tone, is_grand)) = reaction.burst
            && let Some(progress) = look.effect(reaction.at, EFFECT)
        {
            let slot = sum.as_ref().map_or(middle(board, board.width / 4, 1), |sum| sum.slot);
            let (reach, sparks) = if is_grand {
                (f32::from(area.width) * 0.45, 60)
            } else {
                (f32::from(slot.width) * 0.9, 20)
            };
            let from = if is_grand { centre(area) } else { centre(slot) };
            Burst { from, reach, sparks, tone, seed: reaction.at.0 as u32, progress, theme }
                .render(area, buffer);
        }
        let typed = held.as_deref().unwrap_or(scene.entry());
        if let Some(sum) = sum {
            let shown = hint.as_ref().filter(|hint| hint.is_answer && typed.is_empty());
            let to_copy = shown.map(|hint| (hint.question.answer_text(), Tone::Muted));
            // Words may end in a question mark of their own.
            let is_gap = has_choices && !question.is_some_and(|it| it.prompt().is_in_words());
            let (answer, tone) = reaction.stamp.clone().or(to_copy).unwrap_or((
                if typed.is_empty() && is_gap { "?" } else { typed }.into(),
                Tone::Cheer,
            ));
            sum.showing(&answer, tone, reaction.offset, theme).render(area, buffer);
        }
        if let Some(question) = question {
            QuestionText { question, typed, theme, taps: look.taps }.render(board, buffer);
        }
        if let Phase::Gap(left) = sprint.phase(look.now) {
            let seconds = left.0.div_ceil(1000).to_string();
            Headline::new(&seconds, [Tone::Muted; 2], theme).render(big, buffer);
            Line::from(format!("Next question in {seconds}")).centered().render(board, buffer);
            look.ticked(TICK);
        }
        let instruction = hint.as_ref().and_then(|hint| hint.instruction());
        let asking = if question.is_some() { sprint.trainer().map(|it| it.asking()) } else { None };
        let new_skill = asking.and_then(|asking| asking.introduces).map(|skill| {
            let is_again = sprint.trainer().is_some_and(|it| it.had_met(skill));
            let text = format!("{}: {skill}", if is_again { "Once more" } else { "New" });
            Banner::new(Tone::Glow, text, theme)
        });
        let instruction = instruction.map(|text| Banner::new(Tone::Accent, text, theme));
        let banner = banner.offset(Offset { y: 0, ..reaction.offset }).intersection(area);
        instruction.or(reaction.banner).or(new_skill).render(banner, buffer);
        if let Some(hint) = hint {
            let (walkthrough, slide) = hint.slide(Notation::Typeset);
            // A new skill's card: without a picture, the slide gives the idea itself.
            let is_card = asking.is_some_and(|it| it.introduces.is_some())
                && walkthrough.slides[slide].picture.is_some();
            let idea = wrapped(walkthrough.idea, aside.width, theme.ink(Tone::Accent));
            let rows =
                if is_card && aside.height >= LEAST_HINT_ROWS { idea.len() as u16 } else { 0 };
            let [words, picture] = Split::rows([Length(rows), Fill(1)]).areas(aside);
            Centred(idea).render(words, buffer);
            return SlideView { walkthrough: &walkthrough, slide, theme }.render(picture, buffer);
        }
        let to_beat = asking.and_then(|asking| asking.time_to_beat);
        let to_beat =
            to_beat.map(|time| (format!("For speed: beat {}", time.shown(1)), Tone::Near));
        let note = match held {
            Some(_) => Some((look.taps.wording("Press any key to go on", "").into(), Tone::Plain)),
            None => reaction.aside.or(to_beat),
        };
        let aside = Rect { height: area.bottom().saturating_sub(aside.y), ..aside };
        let lines = note
            .map(|(text, tone)| wrapped(&text, aside.width, theme.strong(tone)))
            .unwrap_or_default();
        let aside = Rect { height: aside.height.min(lines.len() as u16), ..aside };
        Clear.render(aside, buffer);
        Centred(lines).render(aside, buffer);
    }
}

/// `question` in big characters if it fits in `big`, and where its ordinary text goes. Words that
/// can't be drawn big move up from `board`, and have just the answer big beneath them.
fn big_question(
    question: &Question,
    big: Rect,
    board: Rect,
    theme: Theme,
) -> (Option<BigSum>, Rect) {
    let (prompt, digits) = (question.prompt(), slot_digits(question));
    if let Some(lines) = big_lines(question, big, theme) {
        return (Some(lines), board);
    }
    if !prompt.is_in_words() {
        return (BigSum::fit(prompt.around(Notation::Typeset), digits, big, theme), board);
    }
    let beneath = Rect { y: board.bottom().saturating_sub(big.height), ..big };
    (
        BigSum::fit([String::new(), String::new()], digits, beneath, theme),
        Rect { y: big.y, ..board },
    )
}

/// A big question that may take several lines.
fn big_lines(question: &Question, area: Rect, theme: Theme) -> Option<BigSum> {
    let fit = if question.prompt().is_in_words() { BigSum::fit_words } else { BigSum::fit_broken };
    fit(question.prompt().around(Notation::Typeset), slot_digits(question), area, theme)
}

fn slot_digits(question: &Question) -> usize {
    let answers = question.choices().map(|(_, choice)| question.write(choice));
    let in_question = question.text(Notation::Typeset).matches(char::is_numeric).count();
    let usual = in_question.clamp(SLOT_DIGITS.0, SLOT_DIGITS.1);
    answers.chain([question.answer_text()]).map(|text| text.len()).fold(usual, usize::max)
}

struct QuestionLayout {
    big: Rect,
    board: Rect,
    banner: Rect,
    /// A line beneath the banner, or all the room for a hint.
    aside: Rect,
    fire: Rect,
}

impl QuestionLayout {
    /// The question moves up, and its hint takes the place of the fire.
    fn with_hint(area: Rect, text_rows: u16, theme: Theme) -> Self {
        let spare = area.height.saturating_sub(text_rows + 1 + LEAST_HINT_ROWS);
        let is_worthy = |face: &Face| *face != Face::Huge || (area.width >= 130 && spare >= 20);
        let face = Face::within(spare.saturating_sub(1), theme).find(is_worthy);
        let big_rows = face.map_or(0, |face| face.rows() + 1);
        let gap = u16::from(spare >= big_rows + 5);
        let hint_rows = area.height.saturating_sub(big_rows + text_rows + 1 + 2 * gap);
        let rows = [big_rows, gap, text_rows, 1, gap, hint_rows.min(MOST_HINT_ROWS)];
        let [big, _, board, banner, _, aside] = Split::rows(rows).centred().areas(area);
        Self { big, board, banner, aside, fire: Rect::ZERO }
    }

    /// The ordinary text gets its rows first, then the big characters, and then gaps and the fire.
    /// `words_rows` is how many a big question of several lines takes.
    fn new(area: Rect, text_rows: u16, words_rows: Option<u16>, theme: Theme) -> Self {
        let spare = area.height.saturating_sub(text_rows + 2);
        let is_worthy = |face: &Face| *face != Face::Huge || (area.width >= 130 && spare >= 16);
        let big_rows = Face::within(spare.saturating_sub(1), theme)
            .find(is_worthy)
            .map_or(0, |face| face.rows() + 1);
        let big_rows = big_rows.max(words_rows.unwrap_or(0));
        let spare = spare.saturating_sub(big_rows);
        let (fire_rows, gap) = ((spare * 3).div_ceil(5).min(8), u16::from(spare >= 5));
        let [upper, fire] = Split::rows([Fill(1), Length(fire_rows)]).areas(area);
        let rows = [big_rows, gap, text_rows, u16::from(spare >= 9), 1, 1];
        let [big, _, board, _, banner, aside] = Split::rows(rows).centred().areas(upper);
        Self { big, board, banner, aside, fire }
    }
}

/// The fire grows with the streak, and falls to ash when that breaks.
fn render_fire(sprint: &Sprint, reaction: &Reaction, area: Rect, buffer: &mut Buffer, look: Look) {
    let heat = |streak: usize| (streak as f32 / BLAZING as f32).min(1.0) * 0.75 + 0.3;
    let (streak, theme) = (sprint.streak(), look.theme);
    if streak >= KINDLING && !area.is_empty() {
        let tones = if streak >= BLUE_HOT {
            [Tone::Accent, Tone::Glow]
        } else {
            [if theme.is_painted() { Tone::Cheer } else { Tone::Near }, Tone::Bad]
        };
        Flames { heat: heat(streak), tones, beat: look.beat(TICK), theme }.render(area, buffer);
    } else if reaction.broken >= KINDLING
        && let Some(progress) = look.effect(reaction.at, EFFECT)
    {
        Flames {
            heat: heat(reaction.broken) * (1.0 - progress),
            tones: [Tone::Muted, Tone::Faint],
            beat: 0,
            theme,
        }
        .render(area, buffer);
    }
}
