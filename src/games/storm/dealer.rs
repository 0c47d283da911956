//! Where a storm's questions come from.

use unicode_width::UnicodeWidthStr;

use super::climb::LEVELS;
use crate::engine::text::excerpt;
use crate::engine::{Rng, Seed, Stream};
use crate::questions::{Notation, Question, QuestionRules, Questions, Source};
use crate::settings::SettingError;

/// The longest question that a meteor carries. With its marks, it fits a window of 40 columns.
pub const MAX_LABEL_CHARS: usize = 30;

/// Rules are accepted if this many of their questions all fit on a meteor. A rare longer one that
/// comes up in play is drawn again.
const SAMPLE_SIZE: usize = 100;

const LEVEL_SEEDS: Stream = Stream(999);

#[derive(Clone, Debug)]
pub struct Dealer {
    /// Each source, with the first wave that draws from it. The first is from wave 1.
    sources: Vec<(u32, Questions)>,
    /// A recording's questions, which stand in for the seed's while they last.
    listed: std::vec::IntoIter<Question>,
    dealt: Vec<Question>,
}

impl Dealer {
    /// Without `fixed` rules, the questions get harder with the waves, by [`LEVELS`].
    pub fn new(
        fixed: Option<&QuestionRules>,
        seed: Seed,
        source: Source,
    ) -> Result<Self, SettingError> {
        let (listed, source) = match source {
            Source::Listed(listed) => (listed, Source::Seeded),
            drawn => (Vec::new(), drawn),
        };
        let mut seeds = Rng::new(seed, LEVEL_SEEDS);
        let mut open = |first_wave, ask: &QuestionRules| {
            let seed = Seed(seeds.within(0..=i64::MAX).unsigned_abs());
            Questions::new(ask, seed, source.clone()).map(|questions| (first_wave, questions))
        };
        let sources = match fixed {
            // A stored storm brings its own questions, and replays even if its rules now fit none.
            Some(ask) if !listed.is_empty() && Questions::check_regrouping(ask).is_err() => {
                open(1, &ask.allowing_regrouping()).map(|only| vec![only])
            }
            Some(ask) => open(1, ask).map(|only| vec![only]),
            None => LEVELS.iter().map(|level| open(level.first_wave, &level.ask)).collect(),
        }?;
        Ok(Self { sources, listed: listed.into_iter(), dealt: Vec::new() })
    }

    /// The seed's next question for `wave`, which is not counted as dealt.
    pub fn draw(&mut self, wave: u32) -> Question {
        let begun = self.sources.partition_point(|&(first_wave, _)| first_wave <= wave);
        let (_, source) = &mut self.sources[begun.saturating_sub(1)];
        source.by_ref().take(SAMPLE_SIZE).find(fits).unwrap_or_else(|| source.draw())
    }

    pub fn deal(&mut self, wave: u32) -> Question {
        // Drawn even when it is not used, so that the seed is in step when the list runs out.
        let drawn = self.draw(wave);
        let question = self.listed.next().unwrap_or(drawn);
        self.dealt.push(question.clone());
        question
    }

    pub fn dealt(&self) -> &[Question] {
        &self.dealt
    }
}

/// Whether a meteor can carry `question`. No notation is longer than the plain one.
pub fn fits(question: &Question) -> bool {
    question.text(Notation::Ascii).width() <= MAX_LABEL_CHARS && question.choices().next().is_none()
}

/// Refuses rules that give no questions, or questions too long for a meteor.
pub fn check(ask: &QuestionRules) -> Result<(), SettingError> {
    let (count, remedy) = match &ask.list {
        Some(list) => (list.prompts().len(), "shorten it, or play the list with `reckon math`"),
        None => (SAMPLE_SIZE, "use fewer `operators`, or bring `min` and `max` nearer 0"),
    };
    let mut sample = Questions::new(ask, Seed::default(), Source::Seeded)?.take(count);
    let Some(long) = sample.find(|question| !fits(question)) else { return Ok(()) };
    let message = format!(
        "a meteor has room for {MAX_LABEL_CHARS} characters, and `{}` is longer; {remedy}",
        excerpt(&long.text(Notation::Ascii))
    );
    Err(SettingError::new(&["list", "operators", "max", "min"], message))
}
