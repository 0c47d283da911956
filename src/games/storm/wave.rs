//! One wave: how fast it is, and what it brings.

use std::collections::VecDeque;
use std::iter::repeat_n;

use super::meteor::{LANES, MeteorKind};
use super::settings::Rules;
use crate::engine::{Millis, Rng, Seed, Stream};
use crate::questions::Question;

/// Wave `n` draws from the stream `n` after this one.
const WAVES: Stream = Stream(1000);

const FIRST_GAP: Millis = Millis(10_000);
const SHORTEST_GAP: Millis = Millis(200);
const GAPS_PER_FALL: u64 = 3;

/// A fall lasts at least this long, to leave time to read and type. Each wave after `LATE_WAVE`
/// lowers that floor a little, so that even the quickest player is beaten in the end.
const SHORTEST_FALL: Millis = Millis(4000);
const LATE_WAVE: u32 = 20;
const FALL_LOST_PER_LATE_WAVE: Millis = Millis(100);

/// A wave has this many meteors more than its number, up to the most.
const EXTRA_METEORS: usize = 5;
const MOST_METEORS_PER_WAVE: usize = 10;

pub const BOSS_EVERY: u32 = 5;
/// A boss has this many links, and one more for each boss so far, up to the most.
const EXTRA_LINKS: usize = 3;
const MOST_LINKS: usize = 8;

/// Each special, the first wave that has it, and how many waves on it comes again.
const SPECIALS: [(MeteorKind, u32, u32); 4] = [
    (MeteorKind::Life, 3, 3),
    (MeteorKind::Split, 3, 1),
    (MeteorKind::Slow, 4, 2),
    (MeteorKind::Split, 11, 1),
];

/// How a wave has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WaveTally {
    pub hits: usize,
    pub misses: usize,
    pub landed: usize,
    pub points: usize,
}

/// A wave asks the same questions in the same order however it is played. Each new meteor takes the
/// next question, and if a splitter or a boss lands or is bombed, the questions that it still held
/// come as plain meteors.
#[derive(Clone, Debug)]
pub struct Wave {
    pub number: u32,
    /// The longest wait between meteors.
    pub gap: Millis,
    /// How long a meteor takes to land.
    pub fall: Millis,
    /// How many questions it asks.
    pub total: usize,
    pub tally: WaveTally,
    coming: VecDeque<MeteorKind>,
    /// Each with the lane that it would like.
    questions: VecDeque<(Question, usize)>,
}

impl Wave {
    pub(super) fn new(
        rules: &Rules,
        seed: Seed,
        number: u32,
        mut deal: impl FnMut() -> Question,
    ) -> Self {
        let mut rng = Rng::new(seed, Stream(WAVES.0 + u64::from(number)));
        let coming = meteor_kinds(rules, number, &mut rng);
        let total = coming.iter().map(|kind| 1 + kind.hidden_questions()).sum();
        let mut lane = rng.index(LANES);
        let placed = |_| {
            // Never beside the one before, which is the nearest in height.
            lane = (lane + rng.pick(&[2, 3])) % LANES;
            (deal(), lane)
        };
        let questions = (0..total).map(placed).collect();
        let (gap, fall) = gap_and_fall(rules, number);
        Self { number, gap, fall, total, tally: WaveTally::default(), coming, questions }
    }

    /// How many of its questions have yet to be asked.
    pub fn to_come(&self) -> usize {
        self.questions.len()
    }

    /// A boss allows a gap for each link after the first, on top of the usual fall.
    pub(super) fn fall_of(&self, kind: MeteorKind) -> Millis {
        match kind {
            MeteorKind::Boss { links, .. } => self.fall + repeat_n(self.gap, links - 1).sum(),
            _ => self.fall,
        }
    }

    pub(super) fn next_kind(&self) -> Option<MeteorKind> {
        self.coming.front().copied()
    }

    pub(super) fn take_kind(&mut self) -> Option<MeteorKind> {
        self.coming.pop_front()
    }

    pub(super) fn take_question(&mut self) -> Option<(Question, usize)> {
        self.questions.pop_front()
    }

    /// Queues a plain meteor for each question that a meteor of `kind` still held when it went.
    pub(super) fn release(&mut self, kind: MeteorKind) {
        for _ in 0..kind.hidden_questions() {
            self.coming.push_front(MeteorKind::Plain);
        }
    }
}

fn meteor_kinds(rules: &Rules, number: u32, rng: &mut Rng) -> VecDeque<MeteorKind> {
    let links = MOST_LINKS.min(EXTRA_LINKS + (number / BOSS_EVERY) as usize);
    let boss = (rules.bosses && number.is_multiple_of(BOSS_EVERY))
        .then_some(MeteorKind::Boss { done: 0, links });
    let count = MOST_METEORS_PER_WAVE.min(EXTRA_METEORS + number as usize);
    let count = if boss.is_some() { count / 2 } else { count };
    let due = |&(kind, first, every): &(MeteorKind, u32, u32)| {
        (rules.specials && number.checked_sub(first)?.is_multiple_of(every)).then_some(kind)
    };
    let mut kinds: Vec<_> = SPECIALS.iter().filter_map(due).collect();
    // The first and the last are plain: a wave opens gently, and slow time has something to slow.
    kinds.resize(count - 2, MeteorKind::Plain);
    rng.shuffle(&mut kinds);
    [MeteorKind::Plain].into_iter().chain(kinds).chain([MeteorKind::Plain]).chain(boss).collect()
}

/// At pace 100, `gap = 10 s × (1 − speedup / 100)^(wave − 1)` and `fall = 3 × gap`, each with a
/// floor. With a speedup of 15, wave 3 has a gap of 7.225 s and a fall of 21.675 s; pace 50 doubles both.
fn gap_and_fall(rules: &Rules, number: u32) -> (Millis, Millis) {
    let shortened = |gap, _| gap * u64::from(100 - rules.speedup) / 100;
    let gap = (1..number).fold(FIRST_GAP.0, shortened).max(SHORTEST_GAP.0);
    let lost = FALL_LOST_PER_LATE_WAVE.0 * u64::from(number.saturating_sub(LATE_WAVE));
    let fall = (gap * GAPS_PER_FALL).max(SHORTEST_FALL.0.saturating_sub(lost));
    let paced = |span| Millis(span * 100 / u64::from(rules.pace));
    (paced(gap), paced(fall))
}
