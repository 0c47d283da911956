//! Random numbers that a seed fixes for ever.
//!
//! ChaCha8's output is stable, but rand's ranges, shuffles and seed expansion may change between
//! versions, so those are done here.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::rngs::ChaCha8Rng;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

use super::text::stored_as_text;

/// What a game's questions or secret are drawn from. Stored as a string, because TOML and many
/// JSON readers can't hold every `u64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

impl Seed {
    pub const ALLOWED: &str = "a whole number from 0 to 18446744073709551615";

    /// A seed short enough to read out to a friend.
    pub fn short(entropy: u64) -> Self {
        const EIGHT_DIGITS: u64 = 100_000_000;
        Self(entropy % EIGHT_DIGITS)
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.trim().parse().map(Self).map_err(|_| format!("a seed is {}", Self::ALLOWED))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

stored_as_text!(Seed);

/// One seed gives an independent sequence for each purpose, so that a setting which draws from one
/// never shifts another. The numbers are part of what a seed means.
#[derive(Clone, Copy)]
pub struct Stream(pub u64);

#[derive(Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    pub fn new(seed: Seed, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..size_of::<u64>()].copy_from_slice(&seed.0.to_le_bytes());
        let mut chacha = ChaCha8Rng::from_seed(key);
        chacha.set_stream(stream.0);
        Self(chacha)
    }

    /// A number from 0 to `top`, each as likely: surplus bits are masked and overshoots drawn again.
    fn up_to(&mut self, top: u64) -> u64 {
        let mask = u64::MAX.checked_shr(top.leading_zeros()).unwrap_or(0);
        loop {
            let drawn = self.0.next_u64() & mask;
            if drawn <= top {
                return drawn;
            }
        }
    }

    pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = range.into_inner();
        low.wrapping_add_unsigned(self.up_to(high.abs_diff(low)))
    }

    /// An index into a list of `len` items.
    pub fn index(&mut self, len: usize) -> usize {
        self.up_to((len as u64).saturating_sub(1)) as usize
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    /// An index into `weights`, as likely as its weight; 0 when all are zero.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let total: u64 = weights.iter().copied().map(u64::from).sum();
        let drawn = self.up_to(total.saturating_sub(1));
        let mut passed = 0;
        let reached = |&weight: &u32| {
            passed += u64::from(weight);
            drawn < passed
        };
        weights.iter().position(reached).unwrap_or(0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

/// A copy goes on from the same place, so a round can be played again with the same questions.
impl Clone for Rng {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn rng() -> Rng {
        Rng::new(Seed(0), Stream(0))
    }

    #[test]
    fn seed_zero_is_chacha8_with_a_zero_key() {
        // The first bytes of that cipher's keystream are 3e 00 ef 2f 89 5f 40 d6.
        assert_eq!(rng().up_to(u64::MAX), 0xd640_5f89_2fef_003e);
    }

    #[test]
    fn a_copy_goes_on_from_the_same_place() {
        let mut original = rng();
        original.index(10);
        assert_eq!(original.clone().up_to(u64::MAX), original.up_to(u64::MAX));
    }

    #[test]
    fn ranges_are_even_and_include_both_ends() {
        let mut rng = rng();
        let counts = (0..6000).map(|_| rng.within(-2..=3)).counts();
        assert_eq!(counts.keys().copied().sorted().collect_vec(), [-2, -1, 0, 1, 2, 3]);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
        assert_eq!(rng.within(i64::MAX..=i64::MAX), i64::MAX);
    }

    #[test]
    fn weights_set_the_odds() {
        let mut rng = rng();
        let counts = (0..4000).map(|_| rng.weighted(&[0, 1, 0, 3])).counts();
        assert_eq!(counts.keys().copied().sorted().collect_vec(), [1, 3]);
        assert!((900..1100).contains(&counts[&1]), "{counts:?}");
    }

    #[test]
    fn a_shuffle_reaches_every_order() {
        let mut rng = rng();
        let orders = (0..100).map(|_| {
            let mut items = [1, 2, 3];
            rng.shuffle(&mut items);
            items
        });
        assert_eq!(orders.unique().count(), 6);
    }

    #[test]
    fn seeds_are_any_u64_and_drawn_ones_are_short() {
        assert_eq!(" 18446744073709551615 ".parse(), Ok(Seed(u64::MAX)));
        assert!("18446744073709551616".parse::<Seed>().is_err());
        assert_eq!(Seed::short(u64::MAX).to_string(), "9551615");
    }
}
