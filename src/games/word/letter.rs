//! One tile's worth of text.

use std::fmt;

use super::lettering::{LetterId, Lettering};
use crate::engine::text::is_right_to_left;

/// Displays in lower case, as it was spelt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Letter {
    text: String,
    lettering: Lettering,
}

impl Letter {
    /// The letters of `text`, which need not be a whole word.
    pub(super) fn all(text: &str, lettering: Lettering) -> Vec<Self> {
        let letter = |text: &str| Self { text: text.into(), lettering };
        lettering.split(&lettering.lower(text)).map(letter).collect()
    }

    /// Its capital, or itself if it has none that fits one tile: ß would become SS.
    pub fn capital(&self) -> String {
        let capital = self.lettering.upper(&self.text);
        if self.lettering.split(&capital).count() == 1 { capital } else { self.text.clone() }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    pub(super) fn identity(&self) -> LetterId {
        self.lettering.identity(&self.text)
    }

    /// The form that stands for all of this letter's forms.
    pub(super) fn bare(&self) -> Self {
        Self { text: self.lettering.bare(&self.text).collect(), ..*self }
    }

    pub(super) fn is_a_to_z(&self) -> bool {
        self.text.is_ascii()
    }

    /// By the blocks that Unicode keeps for such scripts.
    pub(super) fn is_right_to_left(&self) -> bool {
        self.text.starts_with(is_right_to_left)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::testing::word;

    #[test]
    fn a_capital_fills_one_tile() {
        let capitals = |text| word(text).letters().iter().map(|letter| letter.capital()).join(" ");
        assert_eq!(capitals("straße"), "S T R A ß E");
        assert_eq!(capitals("ışıltı"), "I Ş I L T I");
        assert_eq!(capitals("kiracı"), "K İ R A C I");
        assert_eq!(capitals("φως"), "Φ Ω Σ");
        assert_eq!(capitals("किताब"), "कि ता ब");
    }
}
