//! Keeping a question from coming twice.

use std::collections::HashSet;

use crate::questions::prompt::Prompt;

/// Twice the most questions that a round can be set.
const MOST_REMEMBERED: usize = 20_000;

/// The last of `n` questions takes about `n` draws to find. Many times that with nothing new is
/// taken to mean that there are no more.
const TRIES_PER_SEEN: usize = 40;
const MOST_TRIES: usize = 20_000;

#[derive(Clone, Debug, Default)]
pub struct Seen(HashSet<Prompt>);

impl Seen {
    /// A prompt from `draw` that has not been seen. When there is none, all may come again.
    pub fn fresh(&mut self, mut draw: impl FnMut() -> Prompt) -> Prompt {
        let tries = ((self.0.len() + 1) * TRIES_PER_SEEN).min(MOST_TRIES);
        let fresh = (0..tries).map(|_| draw()).find(|prompt| !self.0.contains(&prompt.unblanked()));
        if fresh.is_none() || self.0.len() >= MOST_REMEMBERED {
            self.0.clear();
        }
        fresh.unwrap_or_else(draw)
    }

    pub fn add(&mut self, prompt: &Prompt) {
        self.0.insert(prompt.unblanked());
    }
}
