//! The rules that the library offers. These wrap the game's own types, which stay free to change.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::engine::Seed;
pub use crate::games::word::Mark;
use crate::games::word::{GuessMarks, Word, score};
use crate::questions;
pub use crate::questions::Verdict;
use crate::questions::{Notation, QuestionRules, Questions, Reading, Source};
use crate::settings::{Settings, Value};

/// Why an argument was refused. Displays as a sentence fit for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    fn from(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl std::error::Error for Error {}

/// Numbers and operators that can be worked out exactly, with the usual precedence.
///
/// ```
/// let equation: reckon::Equation = "10 - 9 × 7".parse()?;
/// assert_eq!(equation.to_string(), "10 - 9 * 7");
/// # Ok::<(), reckon::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Equation(questions::Equation);

impl Equation {
    /// The first equation of `reckon math --defaults --seed SEED --operators OPERATORS`.
    ///
    /// # Errors
    ///
    /// If `operators` is above 20.
    ///
    /// ```
    /// assert_eq!(reckon::Equation::from_seed(42, 2)?.to_string(), "3 * 10 * 2");
    /// # Ok::<(), reckon::Error>(())
    /// ```
    pub fn from_seed(seed: u64, operators: u8) -> Result<Self, Error> {
        let operators = [("operators".into(), Value::Whole(operators.into()))].into();
        let rules = QuestionRules::default().overlaid(&operators).map_err(Error::from)?;
        let mut questions =
            Questions::new(&rules, Seed(seed), Source::Seeded).map_err(Error::from)?;
        Ok(Self(questions.draw().equation().clone()))
    }

    /// The equation's value, if that is a whole number, as it always is for a seeded one.
    ///
    /// ```
    /// assert_eq!("3 + 8 * 2".parse::<reckon::Equation>()?.evaluate(), Some(19));
    /// assert_eq!("1 / 3".parse::<reckon::Equation>()?.evaluate(), None);
    /// # Ok::<(), reckon::Error>(())
    /// ```
    pub fn evaluate(&self) -> Option<i128> {
        self.0.value().as_whole()
    }
}

/// Reads numbers and up to 20 operators, with spaces between them.
impl FromStr for Equation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(Error::from)
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.written(Notation::Ascii))
    }
}

/// Grades what a player typed against `answer`. `None` if it is not a number.
///
/// ```
/// use reckon::{Verdict, grade};
///
/// assert_eq!(grade(" +20 ", 20, 2), Some(Verdict::Correct));
/// assert_eq!(grade("22", 20, 2), Some(Verdict::Close));
/// assert_eq!(grade("23", 20, 2), Some(Verdict::Wrong));
/// assert_eq!(grade("twenty", 20, 2), None);
/// ```
pub fn grade(typed: &str, answer: i64, close_within: u32) -> Option<Verdict> {
    Reading::of(typed, false).map(|reading| Verdict::of(reading, answer.into(), close_within))
}

/// The shortest of some answer times.
///
/// ```
/// use std::time::Duration;
///
/// let times = [4500, 2100, 6700].map(Duration::from_millis);
/// assert_eq!(reckon::best_time(&times), Some(Duration::from_millis(2100)));
/// assert_eq!(reckon::best_time(&[]), None);
/// ```
pub fn best_time(times: &[Duration]) -> Option<Duration> {
    times.iter().copied().min()
}

/// Marks each letter of `guess` against `secret`, in any letter case.
///
/// # Errors
///
/// Unless both are words of the same length, from 3 to 9 letters.
///
/// ```
/// use reckon::Mark::{Absent, Elsewhere, Right};
///
/// assert_eq!(reckon::mark_word("robot", "FLOOR")?, [Absent, Absent, Elsewhere, Right, Elsewhere]);
/// assert!(reckon::mark_word("robot", "roof").is_err());
/// # Ok::<(), reckon::Error>(())
/// ```
pub fn mark_word(secret: &str, guess: &str) -> Result<Vec<Mark>, Error> {
    let [secret, guess] = [secret, guess].map(|text| text.parse::<Word>().map_err(Error::from));
    let (secret, guess) = (secret?, guess?);
    if secret.length() != guess.length() {
        return Err(Error::from("the guess and the secret differ in length"));
    }
    Ok(GuessMarks::of(&secret, &guess).as_slice().to_vec())
}

/// The word game's score: the best row as a percentage of a perfect one, to two decimals.
/// `penalty_rate` compounds for each row before the first perfect row, or else before the last.
///
/// # Errors
///
/// If there are no rows, a row is empty, the rows differ in length, there are more than 10,000
/// rows or marks in a row, or the rate is not from 0 to 1.
///
/// ```
/// let rows = ["react", "crave", "crane"].map(|guess| reckon::mark_word("crane", guess).unwrap());
/// assert_eq!(reckon::score_marks(&rows, 0.1)?, 81.0);
/// # Ok::<(), reckon::Error>(())
/// ```
pub fn score_marks(rows: &[impl AsRef<[Mark]>], penalty_rate: f64) -> Result<f64, Error> {
    score::of_rows(rows, penalty_rate).map(f64::from).map_err(Error::from)
}
