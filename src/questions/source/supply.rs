//! The prompts that some rules allow, drawn from a pool for each topic.

use std::sync::Arc;

use super::deck::Deck;
use super::generate::{EQUATIONS, Generator};
use super::list_deck::ListDeck;
use super::next_drill_question::Weighting;
use super::paper::Paper;
use super::sample::Sampler;
use super::{brackets, fractions, hard_sequences, percentages, sequences, squares};
use crate::engine::{Rng, Seed, Stream};
use crate::questions::equation::Equation;
use crate::questions::prompt::{Blank, Prompt};
use crate::questions::rules::QuestionRules;
use crate::questions::topic::Topic;
use crate::settings::SettingError;

const BLANKS: Stream = Stream(1);
const TOPICS: Stream = Stream(16);

#[derive(Clone, Debug)]
enum TopicSupply {
    Drawn(Box<Generator>),
    Facts(Deck),
    Paper(Paper),
    List(ListDeck),
    Sampled(Box<Sampler>),
}

impl TopicSupply {
    fn new(
        rules: &QuestionRules,
        topic: Topic,
        weighting: Option<&Arc<dyn Weighting>>,
    ) -> Result<Self, SettingError> {
        let sampled = |attempt| Sampler::new(rules, attempt).map(Box::new).map(Self::Sampled);
        let pool = match (topic, &rules.tables) {
            _ if let Some(list) = &rules.list => Some(Self::List(ListDeck::new(list.clone()))),
            _ if rules.quotas => Some(Self::Paper(Paper::new(rules, weighting.cloned())?)),
            (Topic::Equations, Some(tables)) => {
                Deck::new(rules, tables, weighting.map(Arc::as_ref))?.map(Self::Facts)
            }
            (Topic::Equations, None) if rules.brackets => sampled(Arc::new(brackets::bracketed)),
            (Topic::Equations, None) => Generator::new(rules).map(Box::new).map(Self::Drawn),
            (Topic::Squares, _) => sampled(Arc::new(squares::square)),
            (Topic::Roots, _) => sampled(Arc::new(squares::root)),
            (Topic::Percentages, _) => sampled(Arc::new(percentages::percentage)),
            (Topic::Sequences, _) => sampled(Arc::new(sequences::sequences())),
            (Topic::HardSequences, _) => sampled(Arc::new(hard_sequences::hard_sequence)),
            (Topic::FractionsOf, _) => sampled(Arc::new(fractions::fraction_of)),
            (Topic::Conversions, _) => sampled(Arc::new(fractions::conversion)),
            (Topic::Text, _) => None,
        };
        let others =
            if topic == Topic::Equations { ", `operators` or `numbers`" } else { " or `topics`" };
        let message = format!(
            "no question fits these settings; raise `max_answer`, or change `min`, `max`{others}"
        );
        let special = || rules.why_no_equation_fits().filter(|_| topic == Topic::Equations);
        let blamed = ["max_answer", "numbers", "min", "max"];
        pool.ok_or_else(|| special().unwrap_or_else(|| SettingError::new(&blamed, message)))
    }
}

#[derive(Clone, Debug)]
pub struct Supply {
    rules: QuestionRules,
    pools: Vec<TopicSupply>,
    topics: Rng,
    equations: Rng,
    blanks: Rng,
}

impl Supply {
    pub fn new(
        rules: &QuestionRules,
        seed: Seed,
        weighting: Option<&Arc<dyn Weighting>>,
    ) -> Result<Self, SettingError> {
        rules.check_limits()?;
        let pools = rules.topics.iter().map(|&topic| TopicSupply::new(rules, topic, weighting));
        Ok(Self::of_pools(rules, pools.collect::<Result<_, _>>()?, seed))
    }

    fn of_pools(rules: &QuestionRules, pools: Vec<TopicSupply>, seed: Seed) -> Self {
        let [topics, equations, blanks] =
            [TOPICS, EQUATIONS, BLANKS].map(|stream| Rng::new(seed, stream));
        Self { rules: rules.clone(), pools, topics, equations, blanks }
    }

    /// The same pools, drawn from by another seed.
    pub fn reseeded(&self, seed: Seed) -> Self {
        Self::of_pools(&self.rules, self.pools.clone(), seed)
    }

    /// Whether it sees to repeats and to leaning by itself.
    pub fn is_dealt(&self) -> bool {
        matches!(
            self.pools[..],
            [TopicSupply::Facts(_) | TopicSupply::Paper(_) | TopicSupply::List(_)]
        )
    }

    /// An index into `weights`, drawn as the questions are.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        self.equations.weighted(weights)
    }

    pub fn draw(&mut self, previous: Option<&Equation>) -> Prompt {
        let topic = if self.pools.len() > 1 { self.topics.index(self.pools.len()) } else { 0 };
        let rng = &mut self.equations;
        let equation = match &mut self.pools[topic] {
            TopicSupply::Drawn(generator) => generator.draw(rng, previous),
            TopicSupply::Facts(deck) => deck.draw(rng, previous),
            TopicSupply::Paper(paper) => paper.draw(rng),
            TopicSupply::List(deck) => return deck.draw(rng),
            TopicSupply::Sampled(sampler) => return sampler.draw(&self.rules, rng, previous),
        };
        let percent = i64::from(self.rules.missing_operands);
        let blanked = (percent > 0 && self.blanks.within(1..=100) <= percent)
            .then(|| {
                Prompt::blank(equation.clone(), self.blanks.pick(&[Blank::Left, Blank::Right]))
            })
            .flatten()
            .filter(|blanked| self.rules.admits_answer(blanked.answer()));
        blanked.unwrap_or(Prompt::Equation(equation))
    }
}
