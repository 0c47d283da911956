//! Text that people read in two ways, such as `6 ÷ 2(1 + 2)`.
//!
//! The reader asks a [`Doubt`] which way to go at each such place. If it ever asked, the text is read
//! again the other way, and is taken only if both ways come to the same.

#[derive(Debug, Default)]
pub struct Doubt {
    takes_second: bool,
    has_arisen: bool,
}

impl Doubt {
    /// Whether to take the second of two readings here.
    pub fn takes_second(&mut self) -> bool {
        self.has_arisen = true;
        self.takes_second
    }
}

/// The first reading, and the second if there is one.
pub fn both_ways<T>(read: impl Fn(&mut Doubt) -> T) -> (T, Option<T>) {
    let mut doubt = Doubt::default();
    let first = read(&mut doubt);
    (first, doubt.has_arisen.then(|| read(&mut Doubt { takes_second: true, ..doubt })))
}
