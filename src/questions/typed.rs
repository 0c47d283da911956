//! Reading a question as a person types one: `48x25`, `16% of 25`, `7 * ? = 56`.

use itertools::Itertools;

use super::equation::{Equation, MAX_OPERATORS};
use super::number::{Form, Number};
use super::operator::Operator;
use super::pattern::Pattern;
use super::percentage::Percentage;
use super::prompt::{Blank, Prompt};
use super::question::Question;
use super::reading::{EXACT_DIGITS, Reading};
use super::sequence::{SHOWN, Sequence};
use super::square::Square;
use crate::engine::text::excerpt;

/// Over twice what the longest equation takes.
const MOST_CHARACTERS: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("there is nothing to work out; give a question, such as \"48 * 25\"")]
    NoQuestion,
    #[error("a question has at most {MOST_CHARACTERS} characters")]
    TooLong,
    #[error("a question has at most {MAX_OPERATORS} operators")]
    TooManyOperators,
    #[error("a number is missing")]
    MissingNumber,
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("the comma in `{0}` could mark thousands or decimals; leave it out, or use a point")]
    UnclearComma(String),
    #[error("brackets may hold only one number, such as (-3) or (1/2)")]
    Brackets,
    #[error("nothing can be divided by zero")]
    DivisionByZero,
    #[error("the numbers, and each result, must fit in {EXACT_DIGITS} digits")]
    TooLarge,
    #[error("leave out the answer, or put one ? in a sum of two numbers, such as 7 * ? = 56")]
    MisplacedBlank,
    #[error("no single number fits the ?")]
    NoSolution,
    #[error("the only power is the square of one number, such as 13^2 or (-3)^2")]
    Power,
    #[error("a root must be of the square of a whole number, such as 169")]
    Root,
    #[error("a sequence needs {} to {} terms", SHOWN.start(), SHOWN.end())]
    SequenceLength,
    #[error("these terms follow no rule that Reckon knows")]
    NoPattern,
    #[error("these terms follow more than one rule; give another term")]
    SeveralPatterns,
}

type Read<T> = Result<T, Unreadable>;

impl Question {
    pub fn typed(text: &str) -> Read<Self> {
        if text.chars().count() > MOST_CHARACTERS {
            return Err(Unreadable::TooLong);
        }
        let text = text.to_lowercase().replace("**", "^").replace('²', "^2").replace('√', "sqrt");
        let text = text.trim_start_matches('\u{feff}').trim();
        let asked = text.strip_suffix('?').unwrap_or(text).trim_end().strip_suffix('=');
        prompt(asked.unwrap_or(text).trim_end()).map(Self::new)
    }
}

fn prompt(text: &str) -> Read<Prompt> {
    // A minus straight after a comma is a term's sign.
    let is_a_sum =
        || split(&text.replace(",-", ",")).is_ok_and(|(_, operators)| !operators.is_empty());
    if let Some((left, right)) = text.split_once('=') {
        if right.contains('?') { blank(right, left) } else { blank(left, right) }
    } else if let Some(square) = text.strip_prefix("sqrt") {
        root(number(square)?).ok_or(Unreadable::Root)
    } else if let Some((base, power)) = text.split_once('^') {
        square(base, power)
    } else if let Some((rate, amount)) = text.split_once('%') {
        let amount = amount.trim_start();
        percentage(number(rate)?, number(amount.strip_prefix("of").unwrap_or(amount))?)
    } else if text.contains(", ") || (text.matches(',').count() > 1 && !is_a_sum()) {
        sequence(text)
    } else if text.contains('?') {
        Err(Unreadable::MisplacedBlank)
    } else if text.is_empty() {
        Err(Unreadable::NoQuestion)
    } else {
        let (operands, operators) = split(text)?;
        let numbers: Vec<_> = operands.iter().map(|operand| number(operand)).try_collect()?;
        if operators.is_empty() {
            return Err(Unreadable::NoQuestion);
        }
        equation(&numbers, &operators, form_of(&operands)).map(Prompt::Equation)
    }
}

fn equation(operands: &[Number], operators: &[Operator], form: Form) -> Read<Equation> {
    let mut divisors = operators.iter().zip(operands.iter().skip(1));
    if divisors.contains(&(&Operator::Divide, &Number::ZERO)) {
        return Err(Unreadable::DivisionByZero);
    }
    Equation::new(operands, operators, form).ok_or(Unreadable::TooLarge)
}

fn form_of(operands: &[impl AsRef<str>]) -> Form {
    let has_fraction = operands.iter().any(|operand| operand.as_ref().contains('/'));
    if has_fraction { Form::Fraction } else { Form::Decimal }
}

/// The text of each operand, and the operators between them.
fn split(text: &str) -> Read<(Vec<String>, Vec<Operator>)> {
    let (mut operands, mut operators, mut operand) = (Vec::new(), Vec::new(), String::new());
    for c in text.chars() {
        let in_brackets = operand.contains('(') && !operand.contains(')');
        let is_sign = operand.trim().is_empty() && Reading::allows(c) && c != '/';
        let in_word = c == 'x' && operand.ends_with(char::is_alphabetic);
        match Operator::from_symbol(c).filter(|_| !(in_brackets || is_sign || in_word)) {
            Some(operator) => {
                operands.push(std::mem::take(&mut operand));
                operators.push((operator, c));
            }
            None => operand.push(c),
        }
    }
    operands.push(operand);
    for at in (0..operators.len()).rev() {
        if is_fraction_bar(&operands, &operators, at) {
            let bottom = operands.remove(at + 1);
            operands[at] += &format!("/{bottom}");
            operators.remove(at);
        }
    }
    if operators.len() > MAX_OPERATORS.into() {
        return Err(Unreadable::TooManyOperators);
    }
    Ok((operands, operators.into_iter().map(|(operator, _)| operator).collect()))
}

/// A slash with no space round it makes a fraction of two whole numbers, as in `1/2+1/3`. It
/// divides in `84/7`, `8/2/2` and `12/4+1`.
fn is_fraction_bar(operands: &[String], operators: &[(Operator, char)], at: usize) -> bool {
    let is_tight = |at: usize| {
        operators.get(at).is_some_and(|&(_, symbol)| symbol == '/')
            && operands[at].ends_with(char::is_numeric)
            && operands[at + 1].starts_with(char::is_numeric)
    };
    let before = at.checked_sub(1);
    if operators.len() == 1 || !is_tight(at) || is_tight(at + 1) || before.is_some_and(is_tight) {
        return false;
    }
    let is_divisor = before.is_some_and(|before| operators[before].0 == Operator::Divide);
    let fraction = Reading::of(&format!("{}/{}", operands[at], operands[at + 1]), true);
    fraction.is_some_and(|fraction| is_divisor || fraction.value.as_whole().is_none())
}

fn number(text: &str) -> Read<Number> {
    let text = text.trim();
    let bare =
        text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text).trim();
    let digits = |part: &str| part.chars().filter(|c| c.is_numeric()).count();
    if bare.is_empty() {
        return Err(Unreadable::MissingNumber);
    }
    if bare.split('/').any(|part| digits(part) > EXACT_DIGITS) {
        return Err(Unreadable::TooLarge);
    }
    let is_over_zero =
        || bare.split_once('/').is_some_and(|(_, by)| Reading::exactly(by) == Some(Number::ZERO));
    Reading::exactly(bare).ok_or_else(|| match Reading::of(bare, true) {
        Some(_) => Unreadable::UnclearComma(excerpt(bare)),
        None if is_over_zero() => Unreadable::DivisionByZero,
        None if text.contains(['(', ')']) => Unreadable::Brackets,
        None => Unreadable::NotANumber(excerpt(bare)),
    })
}

fn blank(sum: &str, result: &str) -> Read<Prompt> {
    let (mut operands, operators) = split(sum)?;
    let (&[operator], [left, right]) = (&operators[..], &operands[..]) else {
        return Err(Unreadable::MisplacedBlank);
    };
    let (blank, known) = match (left.trim(), right.trim()) {
        ("?", known) if known != "?" => (Blank::Left, number(known)?),
        (known, "?") if known != "?" => (Blank::Right, number(known)?),
        _ => return Err(Unreadable::MisplacedBlank),
    };
    let value = number(result)?;
    let (from, by, with) = match blank {
        Blank::Right if operator.is_reverse() => (known, operator, value),
        _ => (value, operator.inverse(), known),
    };
    let missing = match equation(&[from, with], &[by], Form::Decimal) {
        Err(Unreadable::DivisionByZero) => return Err(Unreadable::NoSolution),
        solving => solving?.value(),
    };
    let numbers = if blank == Blank::Left { [missing, known] } else { [known, missing] };
    operands.push(result.into());
    let whole = equation(&numbers, &[operator], form_of(&operands))?;
    Prompt::blank(whole, blank).ok_or(Unreadable::NoSolution)
}

fn square(base: &str, power: &str) -> Read<Prompt> {
    // Some read -3^2 as 9 and others as -9, and likewise 2/3^2.
    let is_clear = base.starts_with('(') || !base.contains(|c| Operator::from_symbol(c).is_some());
    if power.trim() != "2" || !is_clear {
        return Err(Unreadable::Power);
    }
    let root = number(base)?;
    let product = equation(&[root; 2], &[Operator::Multiply], form_of(&[base]))?;
    Ok(root.as_whole().and_then(Square::of).map_or(Prompt::Equation(product), Prompt::Square))
}

fn root(value: Number) -> Option<Prompt> {
    let square = Square::of(value.as_whole()?.checked_isqrt()?)?;
    (square.value() == value).then_some(Prompt::Root(square))
}

fn percentage(rate: Number, amount: Number) -> Read<Prompt> {
    let whole = |number: Number| number.as_whole()?.try_into().ok();
    if let Some(share) = whole(rate).zip(whole(amount)).and_then(|(a, b)| Percentage::new(a, b)) {
        return Ok(Prompt::Percentage(share));
    }
    let share = rate.over(100.into()).ok_or(Unreadable::TooLarge)?;
    equation(&[share, amount], &[Operator::Multiply], Form::Decimal).map(Prompt::Equation)
}

fn sequence(text: &str) -> Read<Prompt> {
    let shown = text.trim_end_matches([',', ' ', '?', '.', '…']);
    let mut terms: Vec<_> = shown.split(',').map(number).try_collect()?;
    if !SHOWN.contains(&terms.len()) {
        return Err(Unreadable::SequenceLength);
    }
    let next = Pattern::fitting(&terms).find_map(|pattern| pattern.next(&terms));
    terms.push(next.ok_or(Unreadable::NoPattern)?.value());
    let sequence = Sequence::ending(&terms).ok_or(Unreadable::NoPattern)?;
    sequence
        .has_one_answer()
        .then_some(Prompt::Sequence(sequence))
        .ok_or(Unreadable::SeveralPatterns)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_is_read_as_people_type_it() {
        let cases: [(&str, &[&str]); 18] = [
            ("48 * 25", &["48*25", "48x25", "48 X 25", "48×25 =", " 48 * 25 = ?\r\n", "４８x25=?"]),
            ("84 / 7", &["84/7", "84÷7", "\u{feff}84 / 7"]),
            ("(-3) - (-4)", &["-3--4", "−3 − (−4)", "(-3) - -4"]),
            ("1/2 + 1/3", &["1/2+1/3", "(1/2) + (1/3)"]),
            ("(3/2) / (3/8)", &["3/2 / 3/8", "3/2÷3/8", "1 1/2 ÷ 3/8"]),
            ("8 / 3 / 2", &["8/3/2"]),
            ("12 / 4 + 1", &["12/4+1"]),
            ("1 + 12 / 4", &["1+12/4"]),
            ("1.5 * 1200", &["1,5 x 1 200"]),
            ("16% of 25", &["16%of25", "16 % OF 25 ="]),
            ("0.125 * 80", &["12.5% of 80"]),
            ("13^2", &["13²", "13 ^ 2", "13**2"]),
            ("(-3) * (-3)", &["(-3)^2"]),
            ("sqrt(169)", &["sqrt 169", "√169", "SQRT(169) = ?"]),
            ("7 * [8]", &["7 * ? = 56", "7x?=56", "56 = 7 * ?"]),
            ("[12] / 4", &["?/4=3"]),
            ("3, 7, 11, 15, [19]", &["3,7,11,15", "3, 7, 11, 15, ?", "3, 7, 11, 15, ..."]),
            ("3, 1, -1, -3, [-5]", &["3,1,-1,-3"]),
        ];
        for (stored, ways) in cases {
            for typed in ways {
                let read = Question::typed(typed).map(|question| question.to_string());
                assert_eq!(read.as_deref(), Ok(stored), "{typed:?}");
            }
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        use Unreadable::*;
        let (vast, long) = ("9".repeat(38) + " + 1", "1 + ".repeat(21) + "1");
        let cases: [(Unreadable, &[&str]); 16] = [
            (NoQuestion, &["", " = ?", "7", "1,5"]),
            (TooLong, &[&" ".repeat(MOST_CHARACTERS + 1)]),
            (TooManyOperators, &[&long]),
            (MissingNumber, &["2 +", "* 3", "2 * / 3", "5% of", "sqrt"]),
            (NotANumber("six".into()), &["six", "2 * six"]),
            (UnclearComma("1,250".into()), &["1,250 + 1"]),
            (Brackets, &["(2 + 3) * 4", "(2 * 3"]),
            (DivisionByZero, &["1/0", "1 + 4 ÷ 0", "(1/0) + 1", "1/0+1", "? / 0 = 3"]),
            (TooLarge, &[&vast, "99999999999999999999^2"]),
            (MisplacedBlank, &["7 * 8 = 56", "7 * ?", "? * ? = 4", "1 + 2 + ? = 6"]),
            (NoSolution, &["0 * ? = 0", "0 * ? = 5", "5 / ? = 0"]),
            (Power, &["2^3", "-3^2", "1 + 3^2"]),
            (Root, &["sqrt 170", "sqrt -4", "√0.25"]),
            (SequenceLength, &["1, 2, 3"]),
            (NoPattern, &["1, 5, 2, 90"]),
            (SeveralPatterns, &["2, 3, 5, 8"]),
        ];
        for (cause, texts) in cases {
            for text in texts {
                assert_eq!(Question::typed(text).as_ref(), Err(&cause), "{text:?}");
            }
        }
    }

    #[test]
    fn a_question_right_at_each_limit_is_read() {
        let padded = format!("{:MOST_CHARACTERS$}", "1 + 1");
        let long = "1 + ".repeat(MAX_OPERATORS.into()) + "1";
        for text in [padded, long, "1".repeat(EXACT_DIGITS) + " + 1"] {
            assert_eq!(Question::typed(&text).err(), None, "{text}");
        }
    }
}
