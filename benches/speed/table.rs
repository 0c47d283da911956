//! Summing up samples and printing them.

use std::fmt::Display;
use std::time::Duration;

const NAME_COLUMNS: usize = 52;

pub fn row(name: &str, figure: impl Display) {
    println!("  {name:<NAME_COLUMNS$}{figure}");
}

pub fn median<T: Ord + Copy>(samples: impl IntoIterator<Item = T>) -> T {
    let mut samples = Vec::from_iter(samples);
    samples.sort_unstable();
    samples[samples.len() / 2]
}

pub fn millis(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

/// Prints the median of some times beside that of the floor, each pair having been taken together.
pub fn row_with_floor(name: &str, pairs: impl Iterator<Item = (Duration, Duration)>) {
    let (times, floors): (Vec<_>, Vec<_>) = pairs.unzip();
    let (time, floor) = (median(times), median(floors));
    let ratio = time.div_duration_f64(floor);
    row(name, format!("{}, {ratio:.1}× the floor of {}", millis(time), millis(floor)));
}
