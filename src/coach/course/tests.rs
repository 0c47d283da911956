//! The course's table, and the skills that questions need.

use itertools::{Itertools, chain};

use super::table::{ROWS, TEXT};
use super::{Needed, Skill};
use crate::engine::Seed;
use crate::questions::{QuestionRules, Questions, Source};
use crate::settings::Settings;
use crate::testing::{changes, preset, question, skill};

#[test]
fn every_line_is_read_and_has_its_own_id_and_name() {
    let lines = TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let ids = lines.map(|line| line.split('|').next().unwrap().trim()).collect_vec();
    assert_eq!(Skill::all().map(Skill::id).collect_vec(), ids);
    assert!(ids.iter().all_unique() && Skill::all().map(|it| it.to_string()).all_unique());
    for (skill, row) in Skill::all().zip(ROWS.iter()) {
        assert_eq!(format!("{skill:?}").parse(), Ok(skill));
        assert_eq!(skill.taught().methods.is_empty(), row.method.is_empty(), "{skill}");
        assert!(skill.examples().len() >= row.examples.len(), "{skill}");
        assert!(row.name.len() <= 26 && row.name.is_ascii(), "{skill}");
    }
    assert!("juggling".parse::<Skill>().is_err());
}

#[test]
fn the_ids_of_earlier_releases_are_kept_and_their_names_are_a_parents() {
    let ids = "adding, subtracting, multiplying, dividing, sums within 10, sums within 20, \
               tens and ones, carrying, borrowing, long multiplication, long division, precedence, \
               negatives, decimals, fractions, adding fractions, subtracting fractions, \
               multiplying fractions, dividing fractions, missing operands, squares, roots, \
               percentages, sequences, 1 times table, 12 times table, 7x8, 3+4";
    for id in ids.split(", ") {
        let skill: Skill = serde_json::from_value(id.into()).unwrap();
        assert_eq!(serde_json::to_value(skill).unwrap(), id);
        assert!(!["missing operands", "precedence", "7x8"].contains(&&*skill.to_string()));
    }
}

#[test]
fn every_example_is_of_its_skill() {
    for skill in chain!(Skill::all(), Skill::table_facts(), Skill::sum_facts()) {
        assert!(!skill.examples().is_empty(), "{skill}");
        for example in skill.examples() {
            let Needed { skills, practises, .. } = Needed::by(&example);
            assert!(skills.contains(&skill), "{skill}: {example}");
            assert!(!skill.is_in_course() || practises == Some(skill), "{skill}: {example}");
        }
    }
}

#[test]
fn a_question_is_practice_for_one_skill_and_needs_those_of_its_steps() {
    for (text, expected) in [
        ("2 + 3", "adding to 10: adding, sums within 10, 2+3"),
        ("13 - 5", "taking away over ten: subtracting, sums within 20, 5+8"),
        ("68 - 26", "tens and ones: subtracting"),
        ("5 * 9", "5 times table: 9 times table, multiplying, 5x9"),
        ("14 / 2", "dividing by 2: 2 times table, 7 times table, dividing, 2x7"),
        ("581 / 7", "dividing by one digit: dividing by 7, dividing, long division"),
        ("47 + 38 - 9", "two steps: carrying, borrowing, adding, subtracting"),
        (
            "(3 + 4) * 13",
            "brackets: adding to 10, multiplying by one digit, two steps, adding, multiplying, sums within 10, long multiplication",
        ),
        ("0.1 + 0.2", "decimal sums: adding, decimals"),
        ("1/2 + 1/3", "unlike fractions: adding, fractions, adding fractions"),
        ("3/4 of 20", "fractions of amounts: fractions"),
        ("3, 7, 11, 15, [19]", "equal steps: sequences"),
    ] {
        let Needed { skills, practises, .. } = Needed::by(&question(text));
        let others = skills.iter().filter(|&&it| Some(it) != practises).map(|it| it.id());
        assert_eq!(format!("{}: {}", practises.unwrap().id(), others.format(", ")), expected);
    }
}

#[test]
fn a_sum_with_no_operation_still_needs_its_kind_of_number() {
    assert!(Skill::of(&question("0.5")).contains(&skill("decimals")));
    assert!(Skill::of(&question("-3")).contains(&skill("negatives")));
}

#[test]
fn a_skills_questions_keep_to_its_pattern_and_stay_above_zero() {
    let drawn =
        |id| Questions::new(&skill(id).rules().unwrap(), Seed(1), Source::Seeded).unwrap().take(40);
    assert!(drawn("cubes").all(|it| Skill::practised_by(&it) == Some(skill("cubes"))));
    assert!(drawn("two steps").all(|it| !it.answer().is_negative()));
}

#[test]
fn the_course_covers_what_the_presets_ask() {
    let names =
        "zetamac 80in8 starter squares percent sequences hard-sequences fractions tables-check";
    let own = ["", "brackets = true", "operators = 4\noperations = '+-*/'\nmin = -20\nmax = 20"];
    let own = own.map(|changed| QuestionRules::default().with(&changes(changed)).unwrap());
    for rules in names.split(' ').map(|name| preset(name).ask).chain(own) {
        for asked in Questions::new(&rules, Seed(1), Source::Seeded).unwrap().take(60) {
            assert!(Needed::by(&asked).practises.is_some(), "{asked}");
        }
    }
}
