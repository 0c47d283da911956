//! How the screen answers the latest thing that happened.

use ratatui::layout::Offset;

use crate::coach::Trainer;
use crate::engine::Millis;
use crate::games::sprint::{Event, Refusal, Sprint};
use crate::games::{self, Mode};
use crate::questions::{Notation, Question, Verdict};
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::effects::{hop, shake};

const PRAISE_LASTS: Millis = Millis(1000);
const CHEER_LASTS: Millis = Millis(2000);
/// How long a wrong answer stays in the answer's place, if nothing is typed over it.
const STAMP_LASTS: Millis = Millis(500);
pub const EFFECT: Millis = Millis(400);
/// A streak has a moment at this length, and then at each multiple of twice this.
pub const FIRST_MILESTONE: usize = 5;

/// The first length beyond `streak` that has a moment.
pub fn next_milestone(streak: usize) -> usize {
    if streak < FIRST_MILESTONE {
        FIRST_MILESTONE
    } else {
        (streak + 1).next_multiple_of(2 * FIRST_MILESTONE)
    }
}

#[derive(Default)]
pub struct Reaction {
    pub at: Millis,
    pub banner: Option<Banner>,
    /// A line beneath the banner.
    pub aside: Option<(String, Tone)>,
    /// What stands in the answer's place. A right answer has none, as the next question is up by then.
    pub stamp: Option<(String, Tone)>,
    pub offset: Offset,
    /// The tone of the sparks, and whether there are many.
    pub burst: Option<(Tone, bool)>,
    /// The streak that has just ended.
    pub broken: usize,
}

impl Reaction {
    pub fn new(sprint: &Sprint, scene: &Scene, look: Look) -> Self {
        let theme = look.theme;
        let own = scene.events().filter_map(|(at, event)| {
            if let games::Event::Sprint(event) = event { Some((at, event)) } else { None }
        });
        // These two come with another event, or are drawn from the game itself.
        let mut own =
            own.filter(|(_, event)| !matches!(event, Event::Hinted(_) | Event::TimeUp)).peekable();
        // The second digit of a number typed among choices must not hide the verdict on the first.
        let is_stray = |(_, event): &(_, &Event)| **event == Event::Refused(Refusal::NotAChoiceKey);
        let stray = own.next_if(is_stray);
        let judged = own
            .find(|it| !is_stray(it))
            .filter(|&(at, _)| stray.is_none_or(|(strayed, _)| strayed < at + PRAISE_LASTS));
        let remark = scene.remark.as_ref().map(|remark| Banner::new(Tone::Accent, remark, theme));
        let (None, Some((at, event))) = (&remark, judged.or(stray)) else {
            return Self { banner: remark, ..Self::default() };
        };
        let message = event.reply(Notation::Typeset).unwrap_or_default();
        let progress = || look.effect(at, EFFECT);
        let rejected = |tone, sign: char, typed: &String, offset| Self {
            banner: Some(Banner::new(tone, &message, theme).after(format!("{sign} {typed}  "))),
            stamp: Some((typed.clone(), tone)),
            offset,
            broken: sprint.broken_streak(),
            ..Self::default()
        };
        // Of a long question, the answer is the part to keep.
        let revealed = |tone, word: &str, question: &Question, offset| Self {
            banner: Some(
                Banner::new(tone, question.answer_text() + ".", theme)
                    .after(format!("{word}: {}", question.lead_in(Notation::Typeset))),
            ),
            offset,
            broken: sprint.broken_streak(),
            ..Self::default()
        };
        let mut reaction = match event {
            Event::Answered { verdict: Verdict::Correct, took, .. } => {
                praise(sprint, scene, (at, *took), &message, look)
            }
            Event::Answered { verdict: Verdict::Close, typed, .. } => {
                rejected(Tone::Near, '≈', typed, hop(progress()))
            }
            Event::Answered { typed, .. } => rejected(Tone::Bad, '✗', typed, shake(progress())),
            Event::Missed { question, .. } => {
                revealed(Tone::Bad, "No", question, shake(progress()))
            }
            Event::Unanswered(question) => {
                revealed(Tone::Bad, "Too slow", question, shake(progress()))
            }
            Event::Skipped(question) => revealed(Tone::Accent, "Skipped", question, Offset::ZERO),
            Event::Refused(Refusal::OtherForm(_)) => {
                Self { banner: Some(Banner::new(Tone::Near, message, theme)), ..Self::default() }
            }
            Event::Refused(_) => {
                Self { banner: Some(Banner::new(Tone::Faint, message, theme)), ..Self::default() }
            }
            Event::Copied => Self {
                banner: look
                    .lasts(at, CHEER_LASTS)
                    .then(|| Banner::new(Tone::Accent, message, theme)),
                ..Self::default()
            },
            Event::Withheld | Event::TimeUp | Event::Hinted(_) => Self::default(),
        };
        let lost = (reaction.broken >= FIRST_MILESTONE)
            .then(|| (format!("Streak of {} lost", reaction.broken), Tone::Muted));
        let advice = (stray.is_some() && judged.is_some())
            .then(|| (Refusal::NotAChoiceKey.to_string(), Tone::Muted));
        reaction.aside = advice.or(lost).or(reaction.aside);
        if reaction.stamp.is_some() && (!look.lasts(at, STAMP_LASTS) || !scene.entry().is_empty()) {
            reaction.stamp = None;
        }
        Self { at, ..reaction }
    }
}

fn praise(
    sprint: &Sprint,
    scene: &Scene,
    (at, took): (Millis, Millis),
    message: &str,
    look: Look,
) -> Reaction {
    let streak = sprint.streak();
    let is_milestone = streak > 0 && next_milestone(streak - 1) == streak;
    let is_record = scene.records().is_beaten_by(took);
    // Train's questions differ too much for the fastest to mean anything.
    let is_fastest = scene.round.origin.mode != Mode::Train
        && sprint.last_is_fastest()
        && (is_record || sprint.progress().0 > 1);
    let mastered = sprint.trainer().and_then(Trainer::just_mastered);
    let feat = scene.cheer(CHEER_LASTS, look);
    let cheers = [
        mastered.zip(sprint.closed().last()).map(|(skill, turn)| match skill.is_fact() {
            true => format!("Got it: {}!", turn.question.solved(Notation::Typeset)),
            false => format!("Mastered: {skill}!"),
        }),
        feat.clone().map(|(_, feat)| feat),
        is_milestone.then(|| format!("{streak} in a row!")),
        is_fastest.then(|| {
            format!("New {}: {}", if is_record { "record" } else { "fastest" }, took.shown(2))
        }),
    ];
    let mut cheers = cheers.into_iter().flatten();
    // Above the next question's hint, a verdict would seem to be about that question.
    let has_hint = sprint.hint_on_show().is_some();
    let (tone, text, lasts) = match cheers.next() {
        Some(cheer) if has_hint => (Tone::Cheer, format!("★ {cheer}"), CHEER_LASTS),
        None if has_hint => return Reaction::default(),
        Some(cheer) => (Tone::Cheer, format!("★ {message} {cheer}"), CHEER_LASTS),
        None => (Tone::Good, format!("✓ {message}"), PRAISE_LASTS),
    };
    let is_shown = look.lasts(at, lasts);
    Reaction {
        banner: is_shown.then(|| Banner::new(tone, text, look.theme)),
        aside: if is_shown { cheers.next().map(|cheer| (cheer, Tone::Cheer)) } else { None },
        burst: Some((
            tone,
            is_milestone || mastered.is_some() || feat.is_some_and(|(when, _)| when == at),
        )),
        ..Reaction::default()
    }
}
