//! The scores that earn a format's three stars.

use itertools::Itertools;

use super::list::AnyRules;
use crate::engine::Score;

/// Each format's marks, and the [key](AnyRules::key) of its rules. They are about what a slow, a
/// middling and a quick adult score, as docs/measurements.md explains. Raising one would take stars
/// from players who have won them.
#[rustfmt::skip]
const FORMATS: [([usize; 3], &str); 10] = [
    // Classic
    ([9, 14, 20], "math"),
    // zetamac
    ([20, 35, 50], "math add_range=[[2,100],[2,100]] auto_submit=true max=100 min=2 multiply_range=[[2,12],[2,100]] operations=[+,-,*,/] operators=1 overtime=false reverse=true seconds=120"),
    // 80in8
    ([30, 55, 75], "math add_range=[[11,999],[11,999]] choices=true max=999 min=3 missing_operands=25 multiply_range=[[3,99],[3,30]] numbers=[integers,decimals,fractions] operations=[+,-,*,/] operators=1 overtime=false questions=80 retry=false reverse=true seconds=480 wrong_penalty=1"),
    ([10, 16, 22], "math max=25 min=2 no_repeats=true topics=[squares,roots]"),
    ([9, 16, 22], "math max=200 min=10 no_repeats=true seconds=120 skip=true topics=[percentages]"),
    ([11, 19, 26], "math max=20 no_repeats=true seconds=120 skip=true topics=[sequences]"),
    ([7, 12, 15], "math no_repeats=true seconds=300 skip=true topics=[hard-sequences]"),
    ([15, 25, 35], "math max=120 min=6 no_repeats=true seconds=120 skip=true topics=[fractions-of,conversions]"),
    // tables-check
    ([20, 23, 25], "math feedback=false gap_seconds=3 max=12 min=2 no_repeats=true operations=[*] operators=1 question_seconds=6 questions=25 quotas=true retry=false seconds=off tables=[2,3,4,5,6,7,8,9,10,11,12] warm_up=3"),
    ([45_000, 70_000, 90_000], "storm"),
];

/// `key` without any first wave. A storm that starts later only gives up its early points, so it is
/// played for the same stars.
pub fn from_any_wave(key: &str) -> String {
    key.split(' ').filter(|setting| !setting.starts_with("wave=")).join(" ")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarMarks {
    /// The least score for one star, for two and for three.
    pub scores: [Score; 3],
    /// The key of the format's rules.
    pub key: &'static str,
}

impl StarMarks {
    pub fn all() -> [Self; FORMATS.len()] {
        FORMATS.map(|(marks, key)| Self { scores: marks.map(Score::each), key })
    }

    /// `None` if no stars are won under `rules`.
    pub fn of(rules: &AnyRules) -> Option<Self> {
        let key = from_any_wave(&rules.key());
        Self::all().into_iter().find(|marks| marks.key == key)
    }

    pub fn stars(&self, score: Score) -> usize {
        self.scores.iter().filter(|&&mark| score >= mark).count()
    }

    /// The mark to aim for, with `stars` won.
    pub fn next(&self, stars: usize) -> Option<Score> {
        self.scores.get(stars).copied()
    }
}

/// A format's marks, and how many of them a player has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormatStars {
    pub marks: StarMarks,
    pub won: usize,
}

impl FormatStars {
    /// What a round with this `score` came to, and whether it won a star: `3 more for ★★`.
    pub fn remark(&self, score: Score) -> (String, bool) {
        let stars = self.marks.stars(score);
        let news = match stars.saturating_sub(self.won) {
            0 => None,
            1 => Some("You win a star!".to_string()),
            count => Some(format!("You win {count} stars!")),
        };
        let held = stars.max(self.won);
        let aim = match self.marks.next(held) {
            Some(mark) => format!("{} more for {}", mark.less(score, 1), "★".repeat(held + 1)),
            None => "You have all three: ★★★".into(),
        };
        (news.iter().chain([&aim]).join(" "), news.is_some())
    }
}
