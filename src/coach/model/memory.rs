//! What the model holds about one skill or fact, and how it fades with days away.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rating::Rating;
use crate::coach::course::Skill;

/// The days until something is due again. Each time that it is right when due, it takes the next.
const GAPS: [i64; 6] = [1, 3, 7, 14, 30, 60];

/// Days since 1970, which are quicker than dates to compare and to store.
pub type DayNumber = i64;

pub fn day_number(date: Date) -> DayNumber {
    date.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24
}

/// Whatever is going to fade has faded within a year.
pub fn days_away(last: DayNumber, today: DayNumber) -> f64 {
    today.saturating_sub(last).clamp(0, 365) as f64
}

/// How one kind of skill behaves.
pub struct Traits {
    /// The variances among people, of the log-odds of a right answer and of the log of the time.
    pub accuracy: f64,
    pub slowness: f64,
    /// Roughly how many of the latest answers say how it is going now.
    pub span: f64,
    /// The log-odds that it loses if it is left for ever.
    pub fade: f64,
}

impl Traits {
    pub fn of(skill: Skill) -> Self {
        if skill.is_fact() {
            Self { accuracy: 0.9, slowness: 0.04, span: 5.0, fade: 0.8 }
        } else if skill.is_in_course() && skill.table().is_none() {
            Self { accuracy: 0.8, slowness: 0.06, span: 20.0, fade: 0.6 }
        } else {
            // A times table, or a broad skill such as adding.
            Self { accuracy: 0.1, slowness: 0.04, span: 20.0, fade: 0.2 }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// Added to the log-odds of each question that needs the skill.
    pub accuracy: Rating,
    /// Added to the log of the time that each takes.
    pub slowness: Rating,
    pub answers: u32,
    /// It stays so through bad days, so that mastering something is cheered only once.
    pub was_mastered: bool,
    /// Answers and misses, counted so that the older ones matter less and less.
    recent: [f64; 2],
    last_asked: DayNumber,
    /// The place in [`GAPS`] and the day that the wait began. `None` if the last answer was a miss.
    wait: Option<(usize, DayNumber)>,
}

impl Memory {
    pub fn new(skill: Skill, today: DayNumber) -> Self {
        let traits = Traits::of(skill);
        Self {
            accuracy: Rating::new(0.0, traits.accuracy),
            slowness: Rating::new(0.0, traits.slowness),
            answers: 0,
            was_mastered: false,
            recent: [0.0; 2],
            last_asked: today,
            wait: Some((0, today)),
        }
    }

    fn gap(&self) -> i64 {
        self.wait.and_then(|(place, _)| GAPS.get(place).copied()).unwrap_or(1)
    }

    /// The accuracy as it stands `today`: fade × days / (days + 3 × gap) lower than it was. A fact
    /// learnt a week ago has lost 0.8 × 7 / 10 = 0.56, and one with a gap of 30 days only 0.06.
    pub fn faded(&self, skill: Skill, today: DayNumber) -> Rating {
        let (traits, days) = (Traits::of(skill), days_away(self.last_asked, today));
        let share = days / (days + 3.0 * self.gap() as f64);
        let mut faded = Rating { mean: self.accuracy.mean - traits.fade * share, ..self.accuracy };
        faded.loosen(traits.accuracy, share / 2.0);
        faded
    }

    /// Counts an answer. What had faded comes back with use, so only the doubt is kept.
    pub fn count(&mut self, skill: Skill, is_right: bool, today: DayNumber) {
        let traits = Traits::of(skill);
        self.accuracy.variance = self.faded(skill, today).variance;
        self.accuracy.loosen(traits.accuracy, 0.3 / traits.span);
        self.slowness.loosen(traits.slowness, 0.3 / traits.span);
        let [asked, missed] = self.recent.map(|count| count * (1.0 - 1.0 / traits.span));
        self.recent = [asked + 1.0, missed + f64::from(!is_right)];
        self.wait = match self.wait {
            // One miss among a skill's many questions does not mean that it has been forgotten.
            _ if !is_right && (skill.is_fact() || self.recent_misses() > 0.3) => None,
            None => Some((0, today)),
            Some((place, _)) if is_right && self.is_due(today) => {
                Some(((place + 1).min(GAPS.len() - 1), today))
            }
            waiting => waiting,
        };
        self.answers = self.answers.saturating_add(1);
        self.last_asked = today;
    }

    /// The share of the latest answers that were missed, with one right answer's benefit of the doubt.
    pub fn recent_misses(&self) -> f64 {
        self.recent[1] / (self.recent[0] + 1.0)
    }

    pub fn is_due(&self, today: DayNumber) -> bool {
        self.wait.is_none_or(|(_, since)| today >= since + self.gap())
    }
}
