//! The questions that gave a room the most trouble.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::coach::Turn;
use crate::games::rounds::round::Round;
use crate::questions::{Notation, Question};

/// As many as a teacher would go over between two races.
const MOST: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct MissedQuestion {
    pub question: Question,
    /// How many players missed it. One who missed it twice counts once.
    pub missed_by: usize,
    /// How many players got as far as trying it.
    pub tried_by: usize,
}

/// Missed by the most players first, and then by the greatest share of those who tried.
pub fn most_missed<'a>(rounds: impl Iterator<Item = &'a Round>) -> Vec<MissedQuestion> {
    let mut counts: IndexMap<String, MissedQuestion> = IndexMap::new();
    for round in rounds {
        let tried = round.turns().into_iter().filter(|turn| turn.is_right() || turn.was_missed());
        let misses_first = tried.sorted_by_key(|turn| !turn.was_missed());
        // Without its choices, which differ each time that a question is asked.
        let key = |turn: &Turn| turn.question.text(Notation::Ascii);
        for turn in misses_first.unique_by(key) {
            let question = turn.question.clone();
            let unseen = MissedQuestion { question, missed_by: 0, tried_by: 0 };
            let count = counts.entry(key(&turn)).or_insert(unseen);
            count.missed_by += usize::from(turn.was_missed());
            count.tried_by += 1;
        }
    }
    let missed = counts.into_values().filter(|count| count.missed_by > 0);
    missed.sorted_by_key(|count| (Reverse(count.missed_by), count.tried_by)).take(MOST).collect()
}
