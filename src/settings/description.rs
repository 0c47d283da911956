//! What the options screen says of a setting, and the values that it offers.

use itertools::Itertools;

use super::value::Value;

#[derive(Clone, Debug, Default)]
pub struct Description {
    /// Its key in the config file.
    pub name: &'static str,
    /// What it is called on screen, where that is not just its key.
    pub title: Option<&'static str>,
    /// What it does.
    pub about: &'static str,
    /// Finishes the sentence "it must be …".
    pub allowed: String,
    /// The values that the arrow keys go through.
    pub steps: Vec<Value>,
    /// For a set, what it may hold.
    pub members: Vec<Value>,
}

impl Description {
    /// Its name on screen, such as `Wrong penalty`.
    pub fn title(&self) -> String {
        let words = self.title.unwrap_or(self.name).replace('_', " ");
        let mut letters = words.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    }

    /// The step `by` places from `value`. A number that is no step lies between the two around it.
    /// `usual` is always a step, so that the arrow keys lead back to it.
    pub fn step(&self, value: &Value, usual: &Value, by: isize) -> Value {
        let mut steps = self.steps.clone();
        for extra in [usual, value] {
            if !steps.contains(extra) {
                let place = steps.iter().position(|step| size(step) > size(extra));
                steps.insert(place.unwrap_or(steps.len()), extra.clone());
            }
        }
        let place = steps.iter().position(|step| step == value).unwrap_or(0);
        steps.swap_remove((place as isize + by).rem_euclid(steps.len() as isize) as usize)
    }

    /// The set `value`, with `member` taken out if it is there, and put in if it is not.
    pub fn toggle(&self, value: &Value, member: &Value) -> Value {
        let held = value.as_list().unwrap_or_default();
        let is_kept = |other: &&Value| held.contains(other) != (*other == member);
        let kept = self.members.iter().filter(is_kept).cloned().collect_vec();
        if kept.is_empty() { Value::from(super::kind::OFF) } else { Value::List(kept) }
    }
}

/// Anything but a number comes after all numbers.
fn size(value: &Value) -> f64 {
    match value {
        Value::Whole(whole) => *whole as f64,
        Value::Real(real) => *real,
        _ => f64::INFINITY,
    }
}
