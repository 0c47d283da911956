//! Multiplying whole numbers. Each method is tried both ways round.

use super::calculation::Calculation;
use super::digits::{TABLES, bottom_place, is_round, natural, place_values, shortfall, top_place};
use super::explanation::{Explanation, WholeNumberMethod, require};
use super::phrase::{Phrase, phrase};
use crate::questions::Operator::{self, Add, Divide, Multiply, Subtract};

pub const METHODS: &[WholeNumberMethod] = &[
    |n, by| if by != 11 || !has_two_small_digits(n) { from_ten_lots(n, by) } else { None },
    eleven_by_digits,
    part_of_a_round_number,
    times_fifteen,
    |n, by| if n >= by || by == 4 { keep_doubling(n, by) } else { None },
    |n, by| if n <= 8 { double_and_one_more(n, by) } else { None },
    |n, by| if (by..=8).contains(&n) && by < 8 { from_five_lots(n, by) } else { None },
    set_zeros_aside,
    halve_and_double,
    split,
    round_and_adjust,
];

/// `(25, 100, 4)` says that 25 goes into 100 four times.
pub const PARTS_OF_ROUND_NUMBERS: [(i64, i64, i64); 4] =
    [(5, 10, 2), (25, 100, 4), (50, 100, 2), (125, 1000, 8)];

/// The products that have only one sensible method.
pub fn fact(n: i64, by: i64) -> Option<Explanation> {
    match (n.max(by), n.min(by)) {
        _ if by == top_place(by) => move_the_digits(n, Multiply, by),
        _ if n == top_place(n) => move_the_digits(by, Multiply, n),
        (n @ ..=TABLES, 2) => double(n, 2),
        _ => None,
    }
}

pub fn double(n: i64, by: i64) -> Option<Explanation> {
    require(by == 2)?;
    let idea = "Two times a number is that number added to itself.";
    Explanation::at_once("Double", idea, Calculation::new(n, Add, n)?).planned(phrase![n, Add, n])
}

/// Multiplies or divides by a power of ten.
pub fn move_the_digits(n: i64, operator: Operator, by: i64) -> Option<Explanation> {
    let idea = match operator {
        Divide => "For each zero, every digit moves down one place.",
        _ => "For each zero, every digit moves up one place.",
    };
    Some(Explanation::at_once("Move the digits", idea, Calculation::new(n, operator, by)?))
}

pub fn from_ten_lots(n: i64, by: i64) -> Option<Explanation> {
    let (name, idea, operator) = match by {
        9 => ("Times nine", "Find ten lots, then take one lot away.", Subtract),
        11 => ("Times eleven", "Find ten lots, then add one lot more.", Add),
        12 => ("Times twelve", "Find ten lots, then add two lots more.", Add),
        _ => return None,
    };
    let mut how = Explanation::new(name, idea);
    let ten_lots = how.multiply(n, 10)?;
    let other_lots = how.multiply(n, (by - 10).abs())?;
    how.apply(ten_lots, operator, other_lots)?;
    how.planned(phrase![ten_lots, operator, other_lots])
}

fn has_two_small_digits(n: i64) -> bool {
    n > TABLES && n % 10 > 0 && n / 10 + n % 10 < 10
}

fn eleven_by_digits(n: i64, by: i64) -> Option<Explanation> {
    require(by == 11 && has_two_small_digits(n))?;
    let mut how = Explanation::new(
        "Sum in the middle",
        "For times eleven, put the sum of the two digits between them.",
    );
    let (first, last) = (n / 10, n % 10);
    let middle = how.add(first, last)?;
    how.add(first * 100 + last, middle * 10)?;
    how.planned(phrase!["put ", first, Add, last, " between ", first, " and ", last])
}

fn part_of_a_round_number(n: i64, by: i64) -> Option<Explanation> {
    let (_, round, share) = PARTS_OF_ROUND_NUMBERS.into_iter().find(|&(part, ..)| part == by)?;
    let mut how = match by {
        5 => Explanation::new("Times five", "Five lots are half of ten lots."),
        25 => Explanation::new("Quarter of a hundred", "Every four 25s make a hundred."),
        50 => Explanation::new("Half of a hundred", "Every two 50s make a hundred."),
        _ => Explanation::new("Eighth of a thousand", "Every eight 125s make a thousand."),
    };
    if n % share == 0 && n > share {
        let shared = how.divide(n, share)?;
        how.multiply(shared, round)?;
        return how.planned(phrase![n, Divide, share, Multiply, round]);
    }
    let whole = how.multiply(n, round)?;
    how.divide(whole, share)?;
    how.planned(phrase![n, Multiply, round, Divide, share])
}

fn times_fifteen(n: i64, by: i64) -> Option<Explanation> {
    require(by == 15 && n > 10)?;
    let mut how = Explanation::new("Times fifteen", "Find ten lots, then add half as much again.");
    let ten_lots = how.multiply(n, 10)?;
    let half = how.divide(ten_lots, 2)?;
    how.add(ten_lots, half)?;
    how.planned(phrase![ten_lots, Add, ten_lots, Divide, 2])
}

pub fn keep_doubling(n: i64, by: i64) -> Option<Explanation> {
    let how =
        Explanation::new("Keep doubling", "Double twice for times 4, and once more for times 8.");
    by_twos(how, n, Multiply, by)
}

/// Multiplies or divides by 4 or 8, a 2 at a time.
pub fn by_twos(mut how: Explanation, n: i64, operator: Operator, by: i64) -> Option<Explanation> {
    let twos = vec![2; matches!(by, 4 | 8).then(|| by.ilog2())? as usize];
    twos.iter().try_fold(n, |n, &two| how.apply(n, operator, two))?;
    how.planned(Phrase::joined(std::iter::once(n).chain(twos).map(|term| phrase![term]), operator))
}

pub fn double_and_one_more(n: i64, by: i64) -> Option<Explanation> {
    require(by == 3)?;
    let how = Explanation::new("Double and one more", "Find two lots, then add one lot more.");
    in_pieces(how, n, &[2, 1], Add)
}

pub fn from_five_lots(n: i64, by: i64) -> Option<Explanation> {
    require((6..=8).contains(&by))?;
    let how =
        Explanation::new("From five lots", "Find five lots, then add the lots that are left.");
    in_pieces(how, n, &[5, by - 5], Add)
}

fn set_zeros_aside(n: i64, by: i64) -> Option<Explanation> {
    let (own, other) = (bottom_place(n), bottom_place(by));
    let zeros = own.checked_mul(other).filter(|&zeros| zeros > 1)?;
    let mut how =
        Explanation::new("Set zeros aside", "Work without the zeros, then bring them back.");
    let product =
        natural(how.work_as_subquestion(Calculation::new(n / own, Multiply, by / other)?))?;
    how.multiply(product, zeros)?;
    how.planned(phrase![n / own, Multiply, by / other, Multiply, zeros])
}

fn halve_and_double(n: i64, by: i64) -> Option<Explanation> {
    require(n % 2 == 0 && n > 2 && by % 10 == 5 && by > 5)?;
    let mut how =
        Explanation::new("Halve and double", "Half as many, each twice as big, is just as much.");
    let (half, double) = (how.divide(n, 2)?, how.multiply(by, 2)?);
    how.multiply(half, double)?;
    how.planned(phrase![half, Multiply, double])
}

pub fn split(n: i64, by: i64) -> Option<Explanation> {
    require(!is_round(by))?;
    let how =
        Explanation::new("Split and multiply", "Multiply a piece at a time, then add them up.");
    in_pieces(how, n, &place_values(by), Add)
}

pub fn round_and_adjust(n: i64, by: i64) -> Option<Explanation> {
    require(by > 10)?;
    let gap = shortfall(by)?;
    let how = Explanation::new(
        "Round and adjust",
        "Find a round number of lots, then take the extra off.",
    );
    in_pieces(how, n, &[by + gap, gap], Subtract)
}

/// `n` times each piece, with `operator` between the products.
fn in_pieces(
    mut how: Explanation,
    n: i64,
    pieces: &[i64],
    operator: Operator,
) -> Option<Explanation> {
    let (&first, rest) = pieces.split_first()?;
    let mut total = how.multiply(n, first)?;
    for &piece in rest {
        let product = how.multiply(n, piece)?;
        total = how.apply(total, operator, product)?;
    }
    let lots = |&piece: &i64| if piece == 1 { phrase![n] } else { phrase![n, Multiply, piece] };
    how.planned(Phrase::joined(pieces.iter().map(lots), operator))
}
