//! Drawing from a topic until a question meets the rules.

use std::fmt;
use std::sync::Arc;

use crate::engine::{Rng, Seed, Stream};
use crate::questions::equation::Equation;
use crate::questions::prompt::Prompt;
use crate::questions::rules::QuestionRules;

/// One try at a question, which may come to nothing.
pub type Attempt = Arc<dyn Fn(&QuestionRules, &mut Rng) -> Option<Prompt> + Send + Sync>;

const TRIES: usize = 500;

#[derive(Clone)]
pub struct Sampler {
    attempt: Attempt,
    /// Known to meet the rules, to fall back on.
    example: Prompt,
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("example", &self.example).finish_non_exhaustive()
    }
}

impl Sampler {
    /// `None` if no question can be found that meets `rules`.
    pub fn new(rules: &QuestionRules, attempt: Attempt) -> Option<Self> {
        let mut rng = Rng::new(Seed::default(), Stream(0));
        let example = admitted(&attempt, rules, &mut rng).next()?;
        Some(Self { attempt, example })
    }

    /// A question, which is not about `previous` unless no other turns up.
    pub fn draw(
        &self,
        rules: &QuestionRules,
        rng: &mut Rng,
        previous: Option<&Equation>,
    ) -> Prompt {
        admitted(&self.attempt, rules, rng)
            .find(|prompt| Some(prompt.equation()) != previous)
            .unwrap_or_else(|| self.example.clone())
    }
}

fn admitted(
    attempt: &Attempt,
    rules: &QuestionRules,
    rng: &mut Rng,
) -> impl Iterator<Item = Prompt> {
    (0..TRIES).filter_map(move |_| attempt(rules, rng)).filter(|prompt| {
        rules.admits_answer(prompt.answer()) && rules.admits_steps(prompt.equation())
    })
}
