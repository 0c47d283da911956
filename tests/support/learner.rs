//! A simulated player who learns and forgets, by rules that are unlike the model's.
//!
//! The model adds ratings in log-odds. A learner instead sorts a question's text into a school
//! grade, and keeps a memory trace for each grade and each small fact. A trace grows with practice,
//! most when the answer took an effort but was within reach, and decays as a power of time.

use std::collections::HashMap;

/// The grades, easiest first.
pub const GRADES: [&str; 12] = [
    "within 5",
    "within 10",
    "within 20",
    "two-digit sums",
    "easy tables",
    "hard tables",
    "larger sums, signs and chains",
    "two digits by one",
    "squares, decimals and percentages",
    "fractions and sequences",
    "two digits by two",
    "three digits and more",
];

/// Each has a name, the grade that they get about half right, and their seconds for an easy question.
pub const LEVELS: [(&str, f64, f64); 5] = [
    ("six-year-old", 1.7, 5.0),
    ("eight-year-old", 4.2, 3.5),
    ("twelve-year-old", 6.8, 2.4),
    ("adult", 9.0, 1.7),
    ("trader", 11.3, 1.0),
];

#[derive(Clone)]
pub struct Learner {
    level: f64,
    seconds: f64,
    random: u64,
    /// For each grade and fact, the day and the worth of each time that it was practised.
    traces: HashMap<String, Vec<(u32, f64)>>,
    pub day: u32,
}

/// The grade of a question such as `7 * 8` or `? + 3 = 10`, and its fact if it is a small one.
pub fn grade(question: &str) -> (usize, Option<String>) {
    let has = |signs: &[&str]| signs.iter().any(|sign| question.contains(sign));
    let digits = question.replace('.', "");
    let numbers: Vec<u64> =
        digits.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect();
    let signs: Vec<_> =
        question.split(' ').filter(|it| ["+", "-", "*", "/"].contains(it)).collect();
    let (&[first, .., last], &[sign, ..]) = (&numbers[..], &signs[..]) else {
        let is_large = has(&["^"]) && numbers.first().is_some_and(|&base| base > 25);
        return (
            if is_large {
                10
            } else if has(&[","]) {
                9
            } else {
                8
            },
            None,
        );
    };
    let is_undoing = ["-", "/"].contains(&sign) != (has(&["?"]) && ["+", "*"].contains(&sign));
    let (low, high) = (first.min(last), first.max(last));
    let is_product = ["*", "/"].contains(&sign);
    let other = match (is_undoing, is_product) {
        (false, _) => high,
        (true, false) => high - low,
        (true, true) => high / low.max(1),
    };
    let (a, b) = (low.min(other), low.max(other));
    let grade = match (is_product, a, b) {
        _ if question.split(' ').any(|word| word.len() > 1 && word.contains('/')) => 9,
        _ if signs.len() > 2 => 10,
        _ if signs.len() > 1 || has(&["(-"]) || question.starts_with('-') => 6,
        (false, ..) if sign == "-" && first < last && !has(&["?", "."]) => 6,
        (false, ..) => match a + b {
            ..=5 => 0,
            6..=10 => 1,
            11..=20 => 2,
            21..=100 => 3,
            101..=2000 => 6,
            _ => 8,
        },
        (true, _, ..=12) if a <= 2 || [a, b].iter().any(|it| [5, 10].contains(it)) => 4,
        (true, _, ..=12) => 5,
        (true, _, ..=99) if a <= 12 || a % 10 == 0 || b % 10 == 0 => 7,
        (true, _, ..=99) | (true, ..=12, _) => 10,
        (true, ..) => 11,
    };
    let grade = if has(&["."]) { grade.max(8) } else { grade };
    (grade, (grade <= 5 && b <= 12).then(|| format!("{a} {is_product} {b}")))
}

impl Learner {
    pub fn new((_, level, seconds): (&str, f64, f64), seed: u64) -> Self {
        Self { level, seconds, random: seed, traces: HashMap::new(), day: 0 }
    }

    /// From 0 to 1, by SplitMix64.
    fn random(&mut self) -> f64 {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.random ^ (self.random >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)) as f64 / u64::MAX as f64
    }

    /// Each practice is worth 1 / √(1 + days since) of what it was.
    fn trace(&self, name: &str) -> f64 {
        let practices = self.traces.get(name).into_iter().flatten();
        practices.map(|&(day, worth)| worth / f64::from(1 + self.day - day).sqrt()).sum()
    }

    /// They work it out if the grade is within their reach, or else they recall the fact.
    pub fn chance(&self, question: &str) -> f64 {
        let (grade, fact) = grade(question);
        let reach = self.level + 0.5 * (1.0 + self.trace(GRADES[grade]) / 10.0).ln();
        let worked_out = (0.5 + 0.25 * (reach - grade as f64)).clamp(0.02, 0.96);
        let recalled = fact.map_or(0.0, |fact| 1.0 - (-self.trace(&fact) / 4.0).exp());
        0.99 * (1.0 - (1.0 - worked_out) * (1.0 - recalled))
    }

    /// Whether they are right first time, and how many milliseconds they take.
    pub fn answer(&mut self, question: &str) -> (bool, u64) {
        let (chance, (grade, fact)) = (self.chance(question), grade(question));
        let is_right = self.random() < chance;
        let effort =
            (1.0 + (grade * grade) as f64 / 20.0) * (2.0 - chance) * (0.7 + 0.6 * self.random());
        let worth = 4.0 * chance * (1.0 - chance);
        for name in fact.into_iter().chain([GRADES[grade].into()]) {
            self.traces.entry(name).or_default().push((self.day, worth));
        }
        (is_right, (1000.0 * self.seconds * effort * if is_right { 1.0 } else { 2.0 }) as u64)
    }
}
