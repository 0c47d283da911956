//! The kinds of question, each described once in [`TOPICS`].

mod bounds;
mod fractions;
mod hard_sequences;
mod percentages;
mod sequences;
mod squares;

use std::sync::Arc;

pub use bounds::Bounds;

use super::prompt::Prompt;
use crate::engine::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// Any sum that no other topic claims. Most of a round's rules are about these.
    Equations,
    Squares,
    Roots,
    Percentages,
    Sequences,
    HardSequences,
    FractionsOf,
    Conversions,
    /// A teacher's questions in words, which only a list can ask.
    Text,
}

/// One try at drawing a question, which may come to nothing.
pub type DrawQuestion = Arc<dyn Fn(Bounds, &mut Rng) -> Option<Prompt> + Send + Sync>;

pub struct TopicRow {
    pub topic: Topic,
    /// Its name in the `topics` setting.
    pub id: &'static str,
    /// Whether a question is of this topic, be it drawn, stored or from a teacher's list.
    includes: fn(&Prompt) -> bool,
    /// `None` for equations, which `source` draws by the whole of the rules.
    pub draw: Option<fn() -> DrawQuestion>,
    /// Whether its answers get keys for `-` and `.`, whatever the rules' numbers are.
    pub needs_signs: bool,
    /// Whether a question may ask for a fraction, whatever the rules' numbers are.
    pub asks_fractions: bool,
}

/// Every topic that rules can name.
pub static TOPICS: [TopicRow; 8] = [
    TopicRow {
        topic: Topic::Equations,
        id: "equations",
        includes: |prompt| matches!(prompt, Prompt::Equation(_) | Prompt::Blank(..)),
        draw: None,
        needs_signs: false,
        asks_fractions: false,
    },
    TopicRow {
        topic: Topic::Squares,
        id: "squares",
        includes: |prompt| matches!(prompt, Prompt::Written(sum) if sum.squared().is_some()),
        draw: Some(|| Arc::new(squares::square)),
        needs_signs: false,
        asks_fractions: false,
    },
    TopicRow {
        topic: Topic::Roots,
        id: "roots",
        includes: |prompt| matches!(prompt, Prompt::Written(sum) if sum.under_root().is_some()),
        draw: Some(|| Arc::new(squares::root)),
        needs_signs: false,
        asks_fractions: false,
    },
    TopicRow {
        topic: Topic::Percentages,
        id: "percentages",
        includes: |prompt| matches!(prompt, Prompt::Written(sum) if sum.rate_and_amount().is_some()),
        draw: Some(|| Arc::new(percentages::percentage)),
        needs_signs: true,
        asks_fractions: false,
    },
    TopicRow {
        topic: Topic::Sequences,
        id: "sequences",
        includes: |prompt| matches!(prompt, Prompt::Sequence(it) if !it.pattern().is_hard()),
        draw: Some(|| Arc::new(sequences::sequences())),
        needs_signs: true,
        asks_fractions: false,
    },
    TopicRow {
        topic: Topic::HardSequences,
        id: "hard-sequences",
        includes: |prompt| matches!(prompt, Prompt::Sequence(it) if it.pattern().is_hard()),
        draw: Some(|| Arc::new(hard_sequences::hard_sequence)),
        needs_signs: true,
        asks_fractions: false,
    },
    TopicRow {
        topic: Topic::FractionsOf,
        id: "fractions-of",
        includes: |prompt| matches!(prompt, Prompt::Written(sum) if sum.is_fraction_of_amount()),
        draw: Some(|| Arc::new(fractions::fraction_of)),
        needs_signs: true,
        asks_fractions: false,
    },
    TopicRow {
        topic: Topic::Conversions,
        id: "conversions",
        includes: |prompt| matches!(prompt, Prompt::Conversion(_)),
        draw: Some(|| Arc::new(fractions::conversion)),
        needs_signs: true,
        asks_fractions: true,
    },
];

impl Topic {
    /// Its name in the `topics` setting and in the course. Questions in words have none.
    pub fn id(self) -> &'static str {
        self.row().map_or("", |row| row.id)
    }

    /// `None` for questions in words.
    pub(super) fn row(self) -> Option<&'static TopicRow> {
        TOPICS.iter().find(|row| row.topic == self)
    }
}

impl Prompt {
    pub fn topic(&self) -> Topic {
        match TOPICS.iter().find(|row| (row.includes)(self)) {
            Some(row) => row.topic,
            None if matches!(self, Self::Text(_)) => Topic::Text,
            None => Topic::Equations,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Seed, Stream};
    use crate::questions::span::Span;
    use crate::testing::question;

    #[test]
    fn what_a_topic_draws_is_of_that_topic_and_is_read_back_as_it_was() {
        let bounds = Bounds { span: Span { low: 0, high: 200 }, max_answer: None, pattern: None };
        let mut rng = Rng::new(Seed(1), Stream(0));
        for row in &TOPICS {
            let Some(draw) = row.draw.map(|make| make()) else { continue };
            let drawn: Vec<_> = (0..60).filter_map(|_| draw(bounds, &mut rng)).collect();
            assert!(!drawn.is_empty(), "{}", row.id);
            for prompt in drawn {
                assert_eq!(prompt.topic(), row.topic, "{prompt}");
                assert_eq!(question(&prompt.to_string()).prompt(), &prompt);
            }
        }
    }

    #[test]
    fn a_sum_that_only_resembles_a_topics_is_an_equation() {
        for text in ["(-3)^2", "1.5^2", "sqrt(2.25)", "2.5% of 80", "1/3 of 10", "2/4 of 8"] {
            assert_eq!(question(text).prompt().topic(), Topic::Equations, "{text}");
        }
    }
}
