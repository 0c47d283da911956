//! The prompts that some rules allow, drawn from a pool for each topic.

use std::sync::Arc;

use super::brackets;
use super::deck::Deck;
use super::drill_picker::Weighting;
use super::generate::{EQUATIONS, Generator};
use super::list_deck::ListDeck;
use super::paper::Paper;
use super::sample::Sampler;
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
        let pool = if let Some(list) = &rules.list {
            Some(Self::List(ListDeck::new(list.clone())))
        } else if rules.quotas {
            Some(Self::Paper(Paper::new(rules, weighting.cloned())?))
        } else if let Some(make_draw) = topic.row().and_then(|row| row.draw) {
            let draw = make_draw();
            sampled(Arc::new(move |rules: &QuestionRules, rng: &mut Rng| draw(rules.bounds(), rng)))
        } else if let Some(tables) = &rules.tables {
            Deck::new(rules, tables)?.map(Self::Facts)
        } else if rules.brackets {
            sampled(Arc::new(brackets::bracketed))
        } else {
            Generator::new(rules).map(Box::new).map(Self::Drawn)
        };
        pool.ok_or_else(|| why_none_fits(rules, topic))
    }
}

fn why_none_fits(rules: &QuestionRules, topic: Topic) -> SettingError {
    let is_equations = topic == Topic::Equations;
    if is_equations && let Some(why) = rules.why_no_equation_fits() {
        return why;
    }
    let others = if is_equations { ", `operators` or `numbers`" } else { " or `topics`" };
    let message = format!(
        "no question fits these settings; raise `max_answer`, or change `min`, `max`{others}"
    );
    SettingError::new(&["max_answer", "numbers", "min", "max"], message)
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

    /// Whether it deals from a shuffled deck, which needs no other check against repeats.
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
        if percent > 0 && self.blanks.within(1..=100) <= percent {
            let blank = self.blanks.pick(&[Blank::Left, Blank::Right]);
            if let Some(blanked) = Prompt::blank(equation.clone(), blank)
                && self.rules.admits_answer(blanked.answer())
            {
                return blanked;
            }
        }
        Prompt::Equation(equation)
    }
}
