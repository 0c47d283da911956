//! Slowing a search for the secret.
//!
//! A late answer would not do it alone: a guesser needn't wait to hear no. So past a limit guesses
//! are not looked at. Junk holds no guess, and a repeated guess learns nothing, so neither counts.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::code::Secret;
use super::limits::{GUESSES_FROM_ALL, GUESSES_FROM_ONE_ADDRESS};
use super::message::JoinRefusal;

const MINUTE: Duration = Duration::from_secs(60);

pub struct Guesses {
    secret: Secret,
    since: Instant,
    wrong: HashMap<IpAddr, HashSet<Secret>>,
}

impl Guesses {
    pub fn new(secret: Secret, now: Instant) -> Self {
        Self { secret, since: now, wrong: HashMap::new() }
    }

    pub fn check(&mut self, from: IpAddr, guess: Secret, now: Instant) -> Result<(), JoinRefusal> {
        if now >= self.since + MINUTE {
            *self = Self::new(self.secret, now);
        }
        if self.wrong.get(&from).map_or(0, HashSet::len) >= GUESSES_FROM_ONE_ADDRESS
            || self.wrong.values().map(HashSet::len).sum::<usize>() >= GUESSES_FROM_ALL
        {
            return Err(JoinRefusal::TooManyGuesses);
        }
        if guess == self.secret {
            return Ok(());
        }
        self.wrong.entry(from).or_default().insert(guess);
        Err(JoinRefusal::WrongCode)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from(last: u8) -> IpAddr {
        [192, 0, 2, last].into()
    }

    fn search(guesses: &mut Guesses, address: IpAddr) {
        for wrong in 1..=GUESSES_FROM_ONE_ADDRESS as u64 {
            let answer = guesses.check(address, Secret::new(wrong), guesses.since);
            assert_eq!(answer, Err(JoinRefusal::WrongCode));
        }
    }

    #[test]
    fn a_search_shuts_out_its_own_address_for_the_minute() {
        let (right, now) = (Secret::new(0), Instant::now());
        let mut guesses = Guesses::new(right, now);
        search(&mut guesses, from(1));
        assert_eq!(guesses.check(from(1), right, now), Err(JoinRefusal::TooManyGuesses));
        assert_eq!(guesses.check(from(2), right, now), Ok(()));
        assert_eq!(guesses.check(from(1), right, now + MINUTE), Ok(()));
    }

    #[test]
    fn a_search_from_many_addresses_is_limited_too() {
        let (right, now) = (Secret::new(0), Instant::now());
        let mut guesses = Guesses::new(right, now);
        (0..20).for_each(|last| search(&mut guesses, from(last)));
        assert_eq!(guesses.check(from(99), right, now), Err(JoinRefusal::TooManyGuesses));
    }

    #[test]
    fn a_class_with_an_old_code_is_not_shut_out() {
        let (right, now) = (Secret::new(0), Instant::now());
        let mut guesses = Guesses::new(right, now);
        for _ in 0..GUESSES_FROM_ALL {
            assert_eq!(guesses.check(from(1), Secret::new(7), now), Err(JoinRefusal::WrongCode));
        }
        assert_eq!(guesses.check(from(1), right, now), Ok(()));
    }

    #[test]
    fn an_hour_of_guessing_is_unlikely_to_find_the_secret() {
        let odds = |a_minute: usize| Secret::COUNT as usize / (a_minute * 60);
        assert_eq!([GUESSES_FROM_ONE_ADDRESS, GUESSES_FROM_ALL].map(odds), [4771, 238]);
    }
}
