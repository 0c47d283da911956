//! Wrong answers to offer beside the right one, such that the four don't give it away.
//!
//! Numbers made up round an answer seldom look like answers: 57 is in no times table, and 17/60 is
//! no likely sum. So the wrong choices are the answers to other questions under the same rules.
//! Only where any number is as likely as its neighbours are they near misses.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::choice_set::choice_set;
use super::supply::Supply;
use super::traps;
use crate::engine::{Rng, Seed, Stream};
use crate::questions::conversion::Representation;
use crate::questions::list::QuestionList;
use crate::questions::number::{Form, Number};
use crate::questions::numeral::Numeral;
use crate::questions::prompt::Prompt;
use crate::questions::topic::Topic;

const CHOICES: Stream = Stream(2);

/// How many answers of each sort are kept to choose from, and the most draws spent finding them.
const PEERS: usize = 255;
const MOST_DRAWS: usize = 16 * PEERS;

/// Sums are spread widely enough for near misses when this many of their peers differ.
const WIDELY_SPREAD: usize = 170;

/// Questions of one sort have answers that could be taken for each other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Sort {
    topic: Topic,
    form: Form,
    /// Whether it multiplies or divides, if it is one operation.
    is_product: Option<bool>,
    /// What a conversion asks for.
    representation: Option<Representation>,
}

impl Sort {
    fn of(prompt: &Prompt) -> Self {
        let (topic, equation) = (prompt.topic(), prompt.equation());
        let is_plain = matches!(prompt, Prompt::Equation(_) | Prompt::Blank(..));
        let is_product = match equation.operators() {
            [only] if is_plain => Some(only.binds_tightly()),
            _ => None,
        };
        let representation = if let Prompt::Conversion(it) = prompt { Some(it.to()) } else { None };
        Self { topic, form: prompt.form(), is_product, representation }
    }
}

#[derive(Clone, Debug)]
pub struct Chooser {
    /// Questions that are never asked.
    others: Supply,
    /// Their answers, in order of size.
    peers: BTreeMap<Sort, Vec<Number>>,
    /// A list may give its questions choices of their own.
    list: Option<QuestionList>,
    rng: Rng,
}

impl Chooser {
    pub fn new(supply: &Supply, list: Option<QuestionList>, seed: Seed) -> Self {
        let others = supply.reseeded(Seed(!seed.0));
        Self { others, peers: BTreeMap::new(), list, rng: Rng::new(seed, CHOICES) }
    }

    /// Different choices in random order, one of them the answer. None if there can't be any.
    pub fn draw(&mut self, prompt: &Prompt) -> Vec<Numeral> {
        let mut own = self.list.as_ref().map(|list| list.choices_for(prompt)).unwrap_or_default();
        if own.is_empty() {
            return self.make_up(prompt).map(Vec::from).unwrap_or_default();
        }
        self.rng.shuffle(&mut own);
        own
    }

    fn make_up(&mut self, prompt: &Prompt) -> Option<[Numeral; 4]> {
        let (sort, answer) = (Sort::of(prompt), prompt.answer());
        self.top_up(sort);
        let (peers, rng) = (self.peers.entry(sort).or_default(), &mut self.rng);
        let is_spread = peers.iter().dedup().count() >= WIDELY_SPREAD;
        let mut choices =
            if sort.is_product == Some(false) && sort.form != Form::Fraction && is_spread {
                near_misses(answer, rng)?
            } else {
                let choices = choice_set(answer, peers, sort.form, rng)?;
                // A wrong choice that came round again would be known for what it was.
                for wrong in choices.iter().filter(|&&choice| choice != answer) {
                    if let Ok(place) = peers.binary_search(wrong) {
                        peers.remove(place);
                    }
                }
                let has_point = sort.is_product == Some(true) && sort.form == Form::Decimal;
                let trapped =
                    has_point.then(|| traps::with_points_moved(answer, choices, peers, rng));
                trapped.flatten().unwrap_or(choices)
            };
        rng.shuffle(&mut choices);
        Some(choices.map(|choice| traps::offered(choice, sort.form, rng)))
    }

    fn top_up(&mut self, wanted: Sort) {
        for _ in 0..MOST_DRAWS {
            if self.peers.get(&wanted).is_some_and(|peers| peers.len() == PEERS) {
                return;
            }
            let other = self.others.draw(None);
            let (peers, answer) = (self.peers.entry(Sort::of(&other)).or_default(), other.answer());
            if peers.len() < PEERS {
                peers.insert(peers.partition_point(|&peer| peer < answer), answer);
            }
        }
    }
}

/// The answer, with one mistake made, with another, and with both. Each stands to the rest as the
/// answer does.
fn near_misses(answer: Number, rng: &mut Rng) -> Option<[Number; 4]> {
    let unit = Number::decimal(1, answer.places()?)?;
    let nudged = |from: Number, units: i64, rng: &mut Rng| {
        let size = unit.times(units.into())?;
        // A choice on the wrong side of zero would fool nobody.
        let toward_zero = from.abs() > size && rng.pick(&[true, false]);
        Some(if toward_zero == from.is_negative() { size } else { size.negated() })
    };
    let near = answer.plus(nudged(answer, rng.within(1..=2), rng)?)?;
    let nearer_zero = std::cmp::min_by_key(answer, near, |choice| choice.abs());
    // Ten units keep the last digit, so that checking it alone is not enough.
    let offset = nudged(nearer_zero, 10, rng)?;
    Some([answer, near, answer.plus(offset)?, near.plus(offset)?])
}
