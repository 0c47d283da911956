//! Choosing three of an answer's peers to stand beside it.
//!
//! The answer is put among its peers, and they are all split into fours by steps that don't know
//! which it is. So each of the four that it ends up in is as likely to be the answer.

use itertools::Itertools;

use crate::engine::Rng;
use crate::questions::number::{Form, Number};
use crate::questions::question::CHOICE_LETTERS;

const FOUR: usize = CHOICE_LETTERS.len();

/// A set of four comes from this many numbers of about the same size.
const NEIGHBOURS: usize = 16;

/// `answer` and three other numbers. `peers` are in order of size.
pub fn choice_set(
    answer: Number,
    peers: &[Number],
    form: Form,
    rng: &mut Rng,
) -> Option<[Number; FOUR]> {
    let mut all = peers.to_vec();
    while all.len() % FOUR != FOUR - 1 && !all.is_empty() {
        all.remove(rng.index(all.len()));
    }
    all.insert(all.partition_point(|&peer| peer < answer), answer);
    if !makes_fours(&all) {
        return padded(answer, all, rng);
    }
    let mut near = narrowed(&all, answer, NEIGHBOURS, rng).to_vec();
    // Choices that end alike can't be told apart by their ending alone.
    near.sort_by_cached_key(|&number| ending(number, form));
    let group = narrowed(&near, answer, FOUR, rng);
    let place = rng.pick(&group.iter().positions(|&number| number == answer).collect_vec());
    let stride = group.len() / FOUR;
    group.iter().copied().skip(place % stride).step_by(stride).collect_array()
}

/// Whether `numbers`, with equal ones together, can be dealt into fours that each have no two alike.
fn makes_fours(numbers: &[Number]) -> bool {
    numbers.chunk_by(Number::eq).all(|equal| equal.len() * FOUR <= numbers.len())
}

/// The part of `group` that holds the answer, after halving it toward `fewest` for as long as both
/// halves make fours.
fn narrowed<'a>(group: &'a [Number], answer: Number, fewest: usize, rng: &mut Rng) -> &'a [Number] {
    let halves = <[_; 2]>::from(group.split_at(group.len() / FOUR / 2 * FOUR));
    if group.len() <= fewest || !halves.into_iter().all(makes_fours) {
        return group;
    }
    let copies = halves.map(|half| half.iter().filter(|&&number| number == answer).count() as u32);
    narrowed(halves[rng.weighted(&copies)], answer, fewest, rng)
}

/// A fraction's denominator, or else the last digit.
fn ending(number: Number, form: Form) -> Option<i128> {
    match form {
        Form::Fraction => Some(number.denominator()),
        _ => Some(number.abs().digits(number.places()?)? % 10),
    }
}

/// Where one number is the answer to over a quarter of the questions, no choices can hide it.
fn padded(answer: Number, mut peers: Vec<Number>, rng: &mut Rng) -> Option<[Number; FOUR]> {
    rng.shuffle(&mut peers);
    let above = (1..).map_while(|step| answer.plus(Number::from(step)));
    std::iter::once(answer).chain(peers).chain(above).unique().next_array()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Seed, Stream};

    #[test]
    fn any_number_of_peers_gives_four_choices_with_the_answer() {
        let (answer, mut rng) = (Number::from(5), Rng::new(Seed(1), Stream(0)));
        for count in 0..20 {
            let peers = (0..count).map(|peer| Number::from(2 * peer)).collect_vec();
            let choices = choice_set(answer, &peers, Form::Integer, &mut rng).unwrap();
            assert!(choices.contains(&answer) && choices.iter().all_unique(), "{choices:?}");
        }
    }
}
