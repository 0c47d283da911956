//! Whether later answers went better than earlier ones, by more than luck could explain.
//!
//! Like is compared with like: answers count only against those that were practice for the same
//! skill and were given in the same way. So a switch to easier questions is no progress.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;
use libm::{log, sqrt};

use super::log::Answer;
use super::tally::{Tally, median_time};
use crate::coach::course::Skill;
use crate::engine::Millis;

/// The standard errors by which the share of misses must move. Luck does that about once in 100.
const MISSES_BEYOND_LUCK: f64 = 2.2;
/// Fewer answers than this on either side are too few to compare.
const LEAST_ANSWERS: usize = 10;

/// Times must fall by this many standard errors, and on this many answers on each side.
const TIMES_BEYOND_LUCK: f64 = 1.5;
const LEAST_TIMED: usize = 20;
/// Added to those for each e times as many comparisons. Each is another chance for luck, and a
/// good day helps them all, so five need 3.6.
const MORE_FOR_SEVERAL: f64 = 1.3;
/// People have good and bad days, so a small fall is never told, however many answers show it. The
/// bar is one standard error short of this share of the old time, so that a player who really is a
/// fifth quicker clears it five times in six.
const A_FIFTH_QUICKER: f64 = 0.8;
const LEAST_ERROR: f64 = 0.02;
/// Times are shown to this.
const LEAST_FALL: Millis = Millis(100);
/// A time counts as at most this many times the usual one, or this many times less.
const WILDEST: f64 = 2.0;

/// The earlier answers and the later ones.
type Sides<'a> = [Vec<&'a Answer>; 2];

pub struct Comparison<'a> {
    /// Only those groups of like answers that have some on each side.
    groups: Vec<Sides<'a>>,
}

impl<'a> Comparison<'a> {
    pub fn new(earlier: &[&'a Answer], later: &[&'a Answer]) -> Self {
        let mut groups = BTreeMap::<(Option<Skill>, bool), Sides>::new();
        for (side, answers) in [earlier, later].into_iter().enumerate() {
            for &answer in answers {
                let group = groups.entry((answer.practises, answer.build.has_choices));
                group.or_default()[side].push(answer);
            }
        }
        let has_both = |sides: &Sides| sides.iter().all(|side| !side.is_empty());
        Self { groups: groups.into_values().filter(has_both).collect() }
    }

    fn side(&self, side: usize) -> impl Iterator<Item = &'a Answer> {
        self.groups.iter().flat_map(move |sides| sides[side].iter().copied())
    }

    /// The earlier and the later answers that are compared.
    pub fn tallies(&self) -> [Tally; 2] {
        [0, 1].map(|side| Tally::of(self.side(side)))
    }

    /// Whether more were right first time, or fewer, or luck could explain it. `None` with too few
    /// answers to say. This is the Mantel–Haenszel test.
    pub fn accuracy(&self) -> Option<Ordering> {
        let [earlier, later] = self.tallies();
        if earlier.asked.min(later.asked) < LEAST_ANSWERS {
            return None;
        }
        let (mut misses_saved, mut variance) = (0.0, 0.0);
        for sides in &self.groups {
            let [before, after] = sides.each_ref().map(|side| Tally::of(side.iter().copied()));
            let asked = (before.asked + after.asked) as f64;
            let share = (before.missed + after.missed) as f64 / asked;
            misses_saved += share * after.asked as f64 - after.missed as f64;
            variance += share * (1.0 - share) * (before.asked * after.asked) as f64 / (asked - 1.0);
        }
        let direction = misses_saved.total_cmp(&0.0);
        let is_beyond_luck = misses_saved.abs() - 0.5 >= MISSES_BEYOND_LUCK * sqrt(variance);
        // The plain counts are what is shown, so they must tell the same story.
        let counts_agree = later.accuracy().partial_cmp(&earlier.accuracy()) == Some(direction);
        Some(if is_beyond_luck && counts_agree { direction } else { Ordering::Equal })
    }

    /// Whether each side has enough times to compare.
    pub fn is_timed(&self) -> bool {
        [0, 1].iter().all(|&side| self.side(side).filter(|it| it.is_timed()).count() >= LEAST_TIMED)
    }

    /// The earlier and the later median time, if the player has got quicker. Luck has more chances
    /// when this is one of several `comparisons`, so it then takes more.
    pub fn quicker(&self, comparisons: usize) -> Option<[Millis; 2]> {
        let groups = self
            .groups
            .iter()
            .filter_map(|[earlier, later]| Some([Spread::of(earlier)?, Spread::of(later)?]));
        let groups = groups.collect_vec();
        let total = |figure: fn(&Spread) -> f64| groups.iter().flatten().map(figure).sum::<f64>();
        let freedom = total(|it| it.count - 1.0) - 1.0;
        if !self.is_timed() || freedom < LEAST_TIMED as f64 {
            return None;
        }
        // How much longer this player takes over a harder question, so that luck in the draw of
        // questions can be allowed for.
        let slope = total(|it| it.products) / total(|it| it.size_squares).max(f64::EPSILON);
        let variance = (total(|it| it.time_squares) - slope * total(|it| it.products)) / freedom;
        let (mut weight, mut weighted_fall) = (0.0, 0.0);
        for [before, after] in &groups {
            let own_weight = 1.0 / (1.0 / before.count + 1.0 / after.count);
            weight += own_weight;
            weighted_fall +=
                own_weight * (before.time - after.time - slope * (before.size - after.size));
        }
        let error = sqrt(variance.max(0.0) / weight);
        let beyond_luck = TIMES_BEYOND_LUCK + MORE_FOR_SEVERAL * log(comparisons.max(1) as f64);
        let bar = (beyond_luck * error).max(-log(A_FIFTH_QUICKER) - error.max(LEAST_ERROR));
        let [before, after] = [median_time(self.side(0))?, median_time(self.side(1))?];
        // The plain times are what is shown, so they must tell the same story.
        let times_agree = after + LEAST_FALL.max(Millis(before.0 / 20)) <= before;
        (weighted_fall / weight >= bar && times_agree).then_some([before, after])
    }
}

/// The logs of some answers' times, and of their sizes, which are a typical adult's times.
#[derive(Default)]
struct Spread {
    count: f64,
    /// The means.
    time: f64,
    size: f64,
    /// Sums over the distances from those means.
    time_squares: f64,
    size_squares: f64,
    products: f64,
}

impl Spread {
    fn of(answers: &[&Answer]) -> Option<Self> {
        let timed =
            answers.iter().filter(|it| it.is_timed()).map(|it| it.log_times()).collect_vec();
        let slowness =
            timed.iter().map(|[time, size]| time - size).sorted_by(f64::total_cmp).collect_vec();
        let (usual, reach) = (*slowness.get(slowness.len() / 2)?, log(WILDEST));
        let (mut spread, mut points) =
            (Self { count: timed.len() as f64, ..Self::default() }, Vec::new());
        for [time, size] in timed {
            let time = size + (time - size).clamp(usual - reach, usual + reach);
            spread.time += time / spread.count;
            spread.size += size / spread.count;
            points.push((time, size));
        }
        for (time, size) in points {
            spread.time_squares += (time - spread.time).powi(2);
            spread.size_squares += (size - spread.size).powi(2);
            spread.products += (time - spread.time) * (size - spread.size);
        }
        Some(spread)
    }
}
