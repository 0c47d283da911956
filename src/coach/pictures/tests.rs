//! Each kind of picture by its text form, slide by slide.

use itertools::Itertools;
use proptest::prelude::*;

use super::{Counter, Picture, Shade};
use crate::coach::{Taught, Walkthrough};
use crate::questions::Notation;
use crate::testing::{question, seeded};

fn pictures(text: &str, method: &str) -> Vec<Picture> {
    let taught = Taught { methods: method.parse().into_iter().collect(), ..Taught::default() };
    let slides = Walkthrough::new(&question(text), &taught, Notation::Ascii).slides;
    slides.into_iter().filter_map(|slide| slide.picture).collect()
}

fn slides(text: &str, method: &str) -> Vec<String> {
    pictures(text, method).iter().map(Picture::to_string).collect()
}

#[test]
fn making_ten_moves_counters_across() {
    let frames = slides("8 + 5", "make ten");
    assert_eq!(frames[..2], ["[##### ###..] [ooooo .....]", "[##### ###oo] [ooo.. .....]"]);
    assert_eq!(slides("13 + 3", "ones first")[1], "[##### #####] [###oo o....]");
}

#[test]
fn what_is_taken_away_and_what_is_missing_look_different() {
    assert_eq!(slides("7 - 2", "count back")[0], "[##### xx...]");
    assert_eq!(slides("7 + [3]", "pairs that make ten")[0], "[##### ##???]");
}

#[test]
fn a_number_line_gains_a_jump_with_each_step() {
    let expected = [
        "52 --(-27)--> ?",
        "52 --(-20)--> 32",
        "52 --(-20)--> 32 --(-2)--> 30",
        "52 --(-20)--> 32 --(-2)--> 30 --(-5)--> ?",
        "52 --(-20)--> 32 --(-2)--> 30 --(-5)--> 25",
    ];
    assert_eq!(slides("52 - 27", "split and bridge"), expected);
    assert_eq!(slides("83 - 29", "round and adjust")[2], "83 --(-30)--> 53 --(+1)--> ?");
    assert_eq!(slides("8 + [7]", "count up")[0], "8 --(+?)--> 15");
    assert_eq!(slides("(-5) + 11", "through zero").last().unwrap(), "-5 --(+5)--> 0 --(+6)--> 6");
}

#[test]
fn groups_are_counted_one_at_a_time_and_an_array_by_parts() {
    let expected = [
        "(#####) (#####) (#####)",
        "(#####) 5 (#####) 10 (#####)",
        "(#####) 5 (#####) 10 (#####) ?",
        "(#####) 5 (#####) 10 (#####) 15",
    ];
    assert_eq!(slides("5 * 3", "count the groups"), expected);
    let Some(Picture::Groups(array)) = pictures("9 * 7", "from ten lots").pop() else { panic!() };
    assert!(array.is_array && array.groups[9].shade == Shade::TakenAway);
    assert_eq!(array.labels[8..], ["63", "70"]);
    assert_eq!(slides("6 / 2", "think of multiplying")[1], "(##) 2 (##) 4 (##) 6");
}

#[test]
fn ten_ones_become_a_rod() {
    let blocks = slides("27 + 18", "tens then ones");
    assert_eq!(blocks[0], "[10][10] ##### ## + [10] ooooo ooo");
    assert_eq!(blocks[1], "[10][10][10] ##### ##ooo ooooo");
    assert_eq!(blocks.last().unwrap(), "[10][10][10][10] ooooo");
}

#[test]
fn fraction_bars_are_cut_alike_before_they_are_added() {
    let bars = slides("1/2 + 1/3", "");
    assert_eq!(bars[0], "1/2 [#.]  1/3 [o..]");
    assert_eq!(bars.last().unwrap(), "3/6 [###...]  2/6 [oo....]  5/6 [###oo.]");
}

#[test]
fn what_is_too_large_or_too_fine_has_no_picture() {
    for text in ["47 * 38", "1/97 + 1/89", "2 + 3 * 4", "123456 + 7", "0 * 5", "0.6 * 0.7"] {
        assert_eq!(slides(text, ""), [""; 0], "{text}");
    }
}

/// What a child would find by counting. `whole` is the number that a subtraction starts from.
fn count(picture: Picture, whole: Option<usize>) -> usize {
    let kept = |counters: &[Counter]| {
        counters.iter().filter(|it| matches!(it.shade, Shade::Start | Shade::Added)).count()
    };
    match picture {
        Picture::TenFrames(frames) => kept(&frames.cells),
        Picture::Groups(equal) => equal.size * kept(&equal.groups),
        Picture::TensAndOnes(blocks) => {
            let [tens, ones] = blocks.numbers.into_iter().exactly_one().unwrap();
            10 * kept(&tens.blocks) + kept(&ones.blocks)
        }
        Picture::NumberLine(line) => {
            let length: i64 = line.jumps.iter().map(|it| it.label.parse::<i64>().unwrap()).sum();
            let start: i64 = line.stops[0].label.as_ref().unwrap().parse().unwrap();
            let end = (start + length) as usize;
            // Counting up to the whole, the jumps are the answer.
            if Some(end) == whole { length as usize } else { end }
        }
        Picture::FractionBars(_) => panic!("bars for whole numbers"),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_solved_picture_holds_as_many_as_the_answer(a in 1..=50_usize, b in 1..=50_usize) {
        let (x, y) = (a % 12 + 1, b % 12 + 1);
        let facts = [(a, '+', b, a + b), (x, '+', y, x + y), (a + b, '-', b, a), (x, '*', y, x * y)];
        for (left, sign, right, answer) in facts {
            let text = format!("{left} {sign} {right}");
            let solved = pictures(&text, "").pop().unwrap();
            prop_assert_eq!(count(solved, (sign == '-').then_some(left)), answer, "{}", text);
        }
    }
}
