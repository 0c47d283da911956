//! The rules of the course's record, each at its limit.

use itertools::Itertools;

use super::players::turn;
use crate::coach::model::Difficulty;
use crate::coach::model::course_record::CourseRecord;
use crate::coach::model::course_record::SkillStatus::{self, Learning, Open, Secure, Skipped};
use crate::coach::model::memory::DayNumber;
use crate::testing::{question, skill};

const CARRYING: &str = "47 + 38";

#[derive(Clone, Default)]
struct Pupil {
    record: CourseRecord,
    today: DayNumber,
}

impl Pupil {
    /// One who has skipped the course as far as the skill of `text`.
    fn placed_at(text: &str) -> Self {
        Self::default().answers(text, "qq")
    }

    /// One answer for each of `marks`: `x` is a miss, `q` is right and quick, and `.` is right.
    fn answers(mut self, text: &str, marks: &str) -> Self {
        let difficulty = Difficulty::of(&question(text));
        for mark in marks.chars() {
            let turn = turn(question(text), if mark == 'q' { 1000 } else { 60_000 }, mark == 'x');
            self.record.learn(&difficulty, &turn, self.today);
        }
        self
    }

    /// Two right answers to each fact from `table` × 2 to `table` × `last`.
    fn recites(self, table: u8, last: u8) -> Self {
        (2..=last).fold(self, |pupil, by| pupil.answers(&format!("{table} * {by}"), ".."))
    }

    fn status(&self, id: &str) -> SkillStatus {
        self.record.status(skill(id))
    }
}

#[test]
fn a_skill_is_secure_at_eight_points_and_speed_counts_with_one_miss_at_most() {
    let is_secure =
        |marks: &str| Pupil::default().answers(CARRYING, marks).status("carrying") == Secure;
    for (misses, mark, needed) in
        [("", ".", 8), ("", "q", 4), ("x", ".", 12), ("x", "q", 6), ("xx", "q", 16)]
    {
        let marks = |count| misses.to_owned() + &mark.repeat(count);
        let outcomes = [needed - 1, needed].map(|count| is_secure(&marks(count)));
        assert_eq!(outcomes, [false, true], "{}", marks(needed));
    }
}

#[test]
fn a_table_needs_nine_of_its_facts() {
    let eight = Pupil::default().recites(5, 9);
    let is_secure = |text| eight.clone().answers(text, ".").status("5 times table") == Secure;
    assert_eq!(["5 * 9", "5 * 2 + 11 * 12", "5 * 10"].map(is_secure), [false, false, true]);
}

#[test]
fn a_missed_fact_holds_back_its_table_for_a_week_and_a_hard_table_either_way_round() {
    for (missed, table) in [("5 * 12", 5), ("12 * 7", 7)] {
        let pupil = Pupil::default().answers(missed, "x").recites(table, 10);
        let is_secure = |today| {
            let later = Pupil { today, ..pupil.clone() }.recites(table, 2);
            later.status(&format!("{table} times table")) == Secure
        };
        assert_eq!([6, 7].map(is_secure), [false, true], "{missed}");
    }
}

#[test]
fn only_facts_and_sums_of_small_whole_numbers_are_brought_back() {
    let missed = ["56 / 7", "20 + 13", "21 + 13", "0.1 + 0.2", "2 + 3 + 4"];
    let pupil = missed.into_iter().fold(Pupil::default(), |pupil, text| pupil.answers(text, "x"));
    let owed = pupil.record.owed(0).into_iter().map(|(question, _)| question).collect_vec();
    assert_eq!(owed, ["20 + 13", "56 / 7"].map(question));
}

#[test]
fn no_third_skill_is_started() {
    let pupil = Pupil::placed_at("13 - 5").answers("43 + 25", "...").answers("2 * 6", "...");
    let pupil = pupil.answers("8 + [7]", "...");
    let statuses = ["tens and ones", "2 times table", "missing numbers to 20"];
    assert_eq!(statuses.map(|id| pupil.status(id)), [Learning, Learning, Open]);
}

#[test]
fn nothing_is_skipped_past_a_skill_that_is_shaky_or_has_three_misses() {
    for (marks, is_shaky, is_skipped) in [
        ("xx", true, false),
        ("x...x...", false, true),
        ("x..x..x..", false, false),
        ("x..x..x..x..", false, false),
    ] {
        let pupil = Pupil::default().answers(CARRYING, marks).answers("52 - 27", "qq");
        assert_eq!(pupil.record.is_shaky(skill("carrying")), is_shaky, "{marks}");
        assert_eq!(pupil.status("borrowing") == Skipped, is_skipped, "{marks}");
    }
}

#[test]
fn a_skipped_skill_is_checked_if_it_is_a_hard_table_or_over_a_fifth_was_missed() {
    let needs_checking = |id, text, marks| {
        Pupil::placed_at("12 * 12").answers(text, marks).record.needs_checking(skill(id))
    };
    assert!(needs_checking("7 times table", "7 * 7", "......"));
    let sevens = |last| {
        Pupil::placed_at("12 * 12").recites(7, last).record.needs_checking(skill("7 times table"))
    };
    assert_eq!([6, 7].map(sevens), [true, false]);
    let carrying = |marks| needs_checking("carrying", CARRYING, marks);
    assert_eq!(["", "x...", "x...."].map(carrying), [false, true, false]);
    assert!(!Pupil::default().record.needs_checking(skill("7 times table")));
}

#[test]
fn a_secure_skill_vouches_for_those_under_it_from_the_sixtieth_answer() {
    let statuses = |answers| {
        let pupil = Pupil::default().answers(CARRYING, &"q".repeat(answers));
        ["carrying", "adding to 10", "2 times table"].map(|id| pupil.status(id))
    };
    assert_eq!(statuses(59), [Secure, Skipped, Skipped]);
    assert_eq!(statuses(60), [Secure, Secure, Skipped]);
}

#[test]
fn a_passed_hard_table_slips_by_its_facts_either_way_round_but_not_by_a_new_division() {
    let sevens_after = |missed: [&str; 2]| {
        let pupil = Pupil::placed_at("12 * 12").answers(missed[0], "x").answers(missed[1], "x");
        pupil.status("7 times table")
    };
    assert_eq!(sevens_after(["4 * 7", "3 * 7"]), Learning);
    assert_eq!(sevens_after(["28 / 7", "21 / 7"]), Skipped);
}
