//! A list as a deck: every question comes once before any comes again.

use crate::engine::Rng;
use crate::questions::list::QuestionList;
use crate::questions::prompt::Prompt;

#[derive(Clone, Debug)]
pub struct ListDeck {
    list: QuestionList,
    /// The places in the list of the questions still to come. The next is the last.
    left: Vec<usize>,
    previous: Option<usize>,
}

impl ListDeck {
    pub fn new(list: QuestionList) -> Self {
        Self { list, left: Vec::new(), previous: None }
    }

    pub fn draw(&mut self, rng: &mut Rng) -> Prompt {
        if self.left.is_empty() {
            self.left = (0..self.list.prompts().len()).collect();
            rng.shuffle(&mut self.left);
            // The last question of one pass must not be the first of the next.
            if self.left.last() == self.previous.as_ref() {
                self.left.rotate_right(1);
            }
        }
        self.previous = self.left.pop();
        self.list.prompt(self.previous.unwrap_or(0)).clone()
    }
}
