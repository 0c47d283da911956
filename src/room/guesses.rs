//! Slowing a search for a short secret.
//!
//! A late answer would not do it, since a guesser needn't wait to hear no. So past a limit, guesses
//! are not looked at.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

const MINUTE: Duration = Duration::from_secs(60);
/// Wrong guesses a minute. A whole class behind one address can try an old code twice.
const FROM_ONE_ADDRESS: usize = 100;
const FROM_ALL: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError {
    Wrong,
    TooMany,
}

/// Counts the wrong guesses at one secret.
pub struct GuessLimit {
    since: Instant,
    wrong: HashMap<IpAddr, usize>,
}

impl GuessLimit {
    pub fn new(now: Instant) -> Self {
        Self { since: now, wrong: HashMap::new() }
    }

    /// Tries a guess, if the limits allow it. `attempt` gives `None` for a wrong one.
    pub fn check<T>(
        &mut self,
        from: IpAddr,
        now: Instant,
        attempt: impl FnOnce() -> Option<T>,
    ) -> Result<T, GuessError> {
        if now >= self.since + MINUTE {
            *self = Self::new(now);
        }
        if self.wrong.get(&from).is_some_and(|&count| count >= FROM_ONE_ADDRESS)
            || self.wrong.values().sum::<usize>() >= FROM_ALL
        {
            return Err(GuessError::TooMany);
        }
        attempt().ok_or_else(|| {
            *self.wrong.entry(from).or_default() += 1;
            GuessError::Wrong
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::code::Secret;

    fn guess(limit: &mut GuessLimit, from: u8, is_right: bool) -> Result<(), GuessError> {
        limit.check([192, 0, 2, from].into(), limit.since, || is_right.then_some(()))
    }

    fn miss(limit: &mut GuessLimit, from: u8, times: usize) {
        for _ in 0..times {
            assert_eq!(guess(limit, from, false), Err(GuessError::Wrong));
        }
    }

    #[test]
    fn a_search_shuts_out_its_own_address_for_the_minute() {
        let mut limit = GuessLimit::new(Instant::now());
        miss(&mut limit, 1, FROM_ONE_ADDRESS);
        assert_eq!(guess(&mut limit, 1, true), Err(GuessError::TooMany));
        assert_eq!(guess(&mut limit, 2, true), Ok(()));
        assert_eq!(limit.check([192, 0, 2, 1].into(), limit.since + MINUTE, || Some(())), Ok(()));
    }

    #[test]
    fn a_search_from_many_addresses_is_limited_too() {
        let mut limit = GuessLimit::new(Instant::now());
        for from in 0..20 {
            miss(&mut limit, from, FROM_ONE_ADDRESS);
        }
        assert_eq!(guess(&mut limit, 99, true), Err(GuessError::TooMany));
    }

    #[test]
    fn a_class_behind_one_address_gets_in_after_trying_an_old_code_twice() {
        let mut limit = GuessLimit::new(Instant::now());
        miss(&mut limit, 1, 2 * 40);
        assert!((0..1000).all(|_| guess(&mut limit, 1, true).is_ok()));
    }

    #[test]
    fn an_hour_of_guessing_is_unlikely_to_find_the_secret() {
        let odds = |a_minute: usize| Secret::COUNT as usize / (a_minute * 60);
        assert_eq!([FROM_ONE_ADDRESS, FROM_ALL].map(odds), [4771, 238]);
    }
}
