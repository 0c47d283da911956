//! A class's marks: a row for each pupil, and a column for each race or test that a room has held.

use std::collections::HashMap;

use jiff::civil::{Date, DateTime};

use super::roster::ClassName;
use crate::engine::{Score, Seed};
use crate::games::{AnyRules, GameKind, Player, sprint};

/// One pupil's round of a race or a test.
pub struct MarkedRound {
    /// The pupil's place in the class.
    pub pupil: usize,
    pub played_at: DateTime,
    pub game: GameKind,
    pub seed: Seed,
    pub rules_key: String,
    /// The rules in words.
    pub label: String,
    pub mark: PupilMark,
}

#[derive(Clone, Copy, Debug)]
pub struct PupilMark {
    pub score: Score,
    /// False if the pupil left, or the room closed, before the end.
    pub is_finished: bool,
}

impl MarkedRound {
    /// What the rounds of one race have in common. A latecomer has fewer seconds, so those are left
    /// out of the rules.
    fn race(&self) -> (Date, u64, String) {
        let rules = self.rules_key.split(' ').filter(|it| !it.starts_with("seconds="));
        (self.played_at.date(), self.seed.0, rules.collect())
    }

    fn out_of(&self) -> OutOf {
        let questions = AnyRules::setting_in_key(&self.rules_key, "questions");
        match (self.game, questions.and_then(|it| it.parse().ok()), self.seconds()) {
            (GameKind::Sprint, Some(questions), _) => OutOf::Questions(questions),
            (GameKind::Sprint, None, Some(seconds)) => OutOf::Seconds(seconds),
            _ => OutOf::Points,
        }
    }

    /// How long the pupil had, if a countdown ran.
    fn seconds(&self) -> Option<u32> {
        match AnyRules::setting_in_key(&self.rules_key, "seconds") {
            Some(seconds) => seconds.parse().ok(),
            None => sprint::Rules::default().seconds,
        }
    }
}

/// What a mark is measured against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutOf {
    Questions(u32),
    /// There is no top mark, only a time.
    Seconds(u32),
    Points,
}

/// One race or test.
#[derive(Clone, Debug)]
pub struct MarkColumn {
    /// When its first round ended.
    pub played_at: DateTime,
    pub game: GameKind,
    pub label: String,
    pub out_of: OutOf,
    /// One for each pupil; `None` if they didn't take part.
    pub marks: Vec<Option<PupilMark>>,
}

#[derive(Clone, Debug)]
pub struct Marks {
    /// `None` for everyone on this computer.
    pub class: Option<ClassName>,
    pub since: Option<Date>,
    pub pupils: Vec<Player>,
    /// Oldest first.
    pub columns: Vec<MarkColumn>,
}

/// The columns that `rounds` make, for a class of this many `pupils`. If the same seed is held twice
/// in a day, each pupil's second go is in a second column.
pub fn mark_columns(mut rounds: Vec<MarkedRound>, pupils: usize) -> Vec<MarkColumn> {
    rounds.sort_by_key(|round| round.played_at);
    // Each column, with the seconds of the round that it is named after.
    let mut columns: Vec<(MarkColumn, Option<u32>)> = Vec::new();
    let mut places_by_race = HashMap::<_, Vec<usize>>::new();
    for round in rounds {
        let places = places_by_race.entry(round.race()).or_default();
        let free = places.iter().copied().find(|&it| columns[it].0.marks[round.pupil].is_none());
        let place = free.unwrap_or(columns.len());
        if free.is_none() {
            let MarkedRound { played_at, game, .. } = round;
            let (label, out_of, marks) = (round.label.clone(), round.out_of(), vec![None; pupils]);
            columns.push((MarkColumn { played_at, game, label, out_of, marks }, round.seconds()));
            places.push(place);
        }
        let (column, seconds) = &mut columns[place];
        column.marks[round.pupil] = Some(round.mark);
        if round.seconds() > *seconds {
            (*seconds, column.out_of) = (round.seconds(), round.out_of());
            column.label = round.label;
        }
    }
    columns.into_iter().map(|(column, _)| column).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// A pupil, a day and an hour, a seed, a rules key and a score.
    type Played = (usize, (i8, i8), u64, &'static str, usize);

    fn columns(rounds: &[Played]) -> Vec<String> {
        let rounds = rounds.iter().map(|&(pupil, (day, hour), seed, key, score)| MarkedRound {
            pupil,
            played_at: jiff::civil::date(2027, 1, day).at(hour, 0, 0, 0),
            game: key.split(' ').next().unwrap().parse().unwrap(),
            seed: Seed(seed),
            rules_key: key.into(),
            label: key.into(),
            mark: PupilMark { score: Score::each(score), is_finished: true },
        });
        let line = |column: MarkColumn| {
            let marks =
                column.marks.iter().map(|it| it.map_or("-".into(), |it| it.score.to_string()));
            format!("{}: {:?}: {}", column.label, column.out_of, marks.format(" "))
        };
        mark_columns(rounds.collect(), 2).into_iter().map(line).collect()
    }

    #[test]
    fn a_latecomer_shares_the_column_and_does_not_name_it() {
        let rounds = [(0, (4, 9), 7, "math seconds=41", 5), (1, (4, 10), 7, "math", 8)];
        assert_eq!(columns(&rounds), ["math: Seconds(60): 5 8"]);
    }

    #[test]
    fn another_seed_day_game_or_go_is_another_column() {
        const TEST: &str = "math questions=25 seconds=off";
        let rounds = [
            (1, (5, 9), 7, TEST, 25),
            (0, (4, 9), 7, TEST, 20),
            (1, (4, 9), 7, TEST, 21),
            (0, (4, 10), 7, TEST, 22),
            (1, (4, 11), 8, TEST, 23),
            (1, (4, 12), 7, "storm", 900),
        ];
        let test = |marks| format!("{TEST}: Questions(25): {marks}");
        assert_eq!(
            columns(&rounds),
            [
                test("20 21"),
                test("22 -"),
                test("- 23"),
                "storm: Points: - 900".into(),
                test("- 25")
            ]
        );
    }
}
