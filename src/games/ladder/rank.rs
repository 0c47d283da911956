//! What a player's stars make them.

use std::fmt;

use super::goal::Stars;

/// Each rank, and the percentage of a ladder's stars that earns it. One star for every stage makes
/// a Navigator, so the ranks past that are for speed.
const RANKS: [(&str, usize); 8] = [
    ("Cadet", 0),
    ("Scout", 4),
    ("Pilot", 14),
    ("Navigator", 28),
    ("Captain", 45),
    ("Commodore", 62),
    ("Admiral", 80),
    ("Reckoner", 95),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LadderRank {
    pub name: &'static str,
    pub stars: Stars,
    /// All the stars that there are to win.
    pub most: Stars,
    /// The next rank, and how many more stars it takes.
    pub next: Option<(&'static str, Stars)>,
}

impl LadderRank {
    pub(super) fn of(stars: Stars, most: Stars) -> Self {
        let ranks = RANKS.map(|(name, percent)| (name, (most * percent).div_ceil(100)));
        // On a short ladder one star may pass several ranks.
        let name_at = |stars| ranks.iter().rfind(|rank| rank.1 <= stars).unwrap_or(&ranks[0]).0;
        let next = ranks.iter().map(|&(_, least)| least).find(|&least| least > stars);
        let next = next.map(|least| (name_at(least), least - stars));
        Self { name: name_at(stars), stars, most, next }
    }
}

/// `Navigator ★ 41`.
impl fmt::Display for LadderRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ★ {}", self.name, self.stars)
    }
}
