//! Train on the course, with simulated learners and with players who answer by a fixed rule.

#[path = "../../../tests/support/learner.rs"]
mod learner;

use itertools::Itertools;
use jiff::ToSpan;

use self::learner::{LEVELS, Learner, grade};
use super::pool::Pool;
use super::trainer::Asking;
use super::*;
use crate::coach::model::Difficulty;
use crate::coach::model::tests::players::{DAY, model_of, round, turn};
use crate::coach::{CourseRecord, PlayerModel, Skill, SkillStatus, Turn};
use crate::engine::Seed;
use crate::questions::{Notation, Question, Questions, Source};
use crate::testing::{preset, question, skill};

pub struct Asked {
    pub asking: Asking,
    pub turn: Turn,
    /// Where the player stood when it was chosen.
    before: CourseRecord,
}

fn text(question: &Question) -> String {
    question.text(Notation::Ascii)
}

/// Plays `count` questions. `answer` says whether each is right, and how long it takes.
pub fn play(
    trainer: &mut Trainer,
    count: usize,
    mut answer: impl FnMut(&Question) -> (bool, u64),
) -> Vec<Asked> {
    let mut asked = Vec::new();
    for number in 0..count {
        let question = trainer.next_question(number as f64 / count as f64);
        let (is_right, millis) = answer(&question);
        let (asking, before) = (trainer.asking().clone(), trainer.course().clone());
        let turn = turn(question, millis, !is_right);
        trainer.learn(&turn);
        asked.push(Asked { asking, turn, before });
    }
    asked
}

fn turns(asked: &[Asked]) -> Vec<Turn> {
    asked.iter().map(|it| it.turn.clone()).collect()
}

/// A sitting of `count` questions on each of `days` days.
fn sittings(level: usize, seed: u64, days: u32, count: usize) -> Vec<Vec<Asked>> {
    let (mut learner, mut model) = (Learner::new(LEVELS[level], seed), PlayerModel::default());
    let mut all = Vec::new();
    for day in 0..days {
        learner.day = day;
        let (date, seed) = (DAY + i64::from(day).days(), Seed(seed + u64::from(day)));
        let mut trainer = Trainer::new(model.clone().on(date), Aim::Course, seed);
        let asked = play(&mut trainer, count, |question| learner.answer(&text(question)));
        model = model.after_round(date, &turns(&asked));
        all.push(asked);
    }
    all
}

/// A player who has answered `count` questions of a preset by a rule.
pub fn after(name: &str, count: usize, answer: impl Fn(&Question) -> (bool, u64)) -> PlayerModel {
    let rules = if name == "default" { Default::default() } else { preset(name).ask };
    let answered = |question| {
        let (is_right, millis) = answer(&question);
        turn(question, millis, !is_right)
    };
    let questions = Questions::new(&rules, Seed(1), Source::Seeded).unwrap();
    model_of(&[questions.take(count).map(answered).collect()])
}

pub fn needs(question: &Question, id: &str) -> bool {
    Skill::of(question).contains(&skill(id))
}

fn newcomer(seed: u64) -> Trainer {
    Trainer::new(PlayerModel::default(), Aim::Course, Seed(seed))
}

/// Right in an adult's usual time at everything before the skill with this id, and wrong after.
fn adult_up_to(id: &str) -> impl Fn(&Question) -> (bool, u64) {
    move |question| {
        let difficulty = Difficulty::of(question);
        (difficulty.practises < Some(skill(id)), (1200.0 * difficulty.seconds) as u64)
    }
}

#[test]
fn every_skill_has_questions_to_offer() {
    for skill in Skill::all() {
        let candidates = Pool::of_skill(skill, Seed(1)).candidates;
        assert!(
            candidates.iter().any(|it| it.difficulty.is_typical()) || !skill.is_in_course(),
            "{skill}"
        );
        assert!(!candidates.is_empty(), "{skill}");
    }
}

#[test]
fn a_child_who_counts_on_her_fingers_meets_nothing_past_20_in_her_first_15_questions() {
    for seed in 0..10 {
        // Now and then she just knows one.
        let mut times = [2000, 6000, 7000].into_iter().cycle().skip(seed as usize);
        for Asked { turn, .. } in play(&mut newcomer(seed), 15, |_| (true, times.next().unwrap())) {
            assert!(grade(&text(&turn.question)).0 <= 2, "{}", turn.question);
        }
    }
}

#[test]
fn a_quick_adult_is_past_the_tables_in_15_questions_and_at_their_level_in_30() {
    for (seed, level) in (0..).zip(["precedence", "unlike fractions", "three digits"]) {
        let mut trainer = newcomer(seed);
        let asked = play(&mut trainer, 45, adult_up_to(level));
        assert!(
            (2..=12).all(|table| asked[15].before.status(Skill::times_table(table)).is_passed())
        );
        let place = |skill| Skill::course().position(|it| it == skill).unwrap();
        let next = Skill::course().find(|&it| !asked[30].before.status(it).is_passed()).unwrap();
        assert!((0..=4).contains(&(place(skill(level)) - place(next))), "{level}: {next}");
    }
}

#[test]
fn placing_goes_up_in_order_from_the_chosen_start() {
    let mut trainer = newcomer(1).starting_at(Some(Skill::times_table(2)));
    let asked = play(&mut trainer, 8, adult_up_to("factorials"));
    assert_eq!(asked[0].asking.skill, Some(Skill::times_table(2)));
    assert!(asked.iter().map(|it| it.asking.skill).is_sorted());

    let mut slow = newcomer(1).starting_at(Some(Skill::times_table(2)));
    let asked = play(&mut slow, 12, |_| (true, 9000));
    let mut learnt = asked.iter().filter(|it| it.asking.purpose == Purpose::Learning);
    assert_eq!(learnt.next().unwrap().asking.skill, Some(Skill::times_table(2)));
}

#[expect(clippy::print_stdout, reason = "the manual quotes these figures")]
fn assert_the_course_is_followed(level: usize) {
    let days = sittings(level, 1, 8, 50);
    let (mut started, mut placed) = (Vec::new(), Vec::new());
    for Asked { asking, turn, before } in days.iter().flatten() {
        let skill = asking.skill.unwrap();
        if asking.purpose == Purpose::Placing {
            assert!(!before.is_placed());
            continue;
        }
        placed.push(turn.is_first_try());
        assert_ne!(before.status(skill), SkillStatus::Closed, "{}", turn.question);
        if before.status(skill) == SkillStatus::Open && !started.contains(&skill) {
            assert!(
                asking.has_card && before.with_status(SkillStatus::Learning).len() < 2,
                "{skill}"
            );
            started.push(skill);
        }
    }
    let right = 100 * placed.iter().filter(|&&is_right| is_right).count() / placed.len();
    assert!(!started.is_empty() && (70..=92).contains(&right), "{started:?} {right}%");

    let (mut left_wrong, mut back) = (0, 0);
    for (today, tomorrow) in days.iter().tuple_windows() {
        let last = today.iter().rev().unique_by(|it| it.turn.question.to_string());
        for Asked { turn, .. } in
            last.filter(|it| it.turn.was_missed() && it.asking.purpose != Purpose::Placing)
        {
            let Some(fact) = Difficulty::of(&turn.question).fact() else { continue };
            left_wrong += 1;
            back +=
                usize::from(tomorrow.iter().any(|it| Skill::of(&it.turn.question).contains(&fact)));
        }
    }
    assert!(
        10 * back >= 9 * left_wrong && (level > 1 || left_wrong >= 5),
        "{back} of {left_wrong}"
    );
    let (name, started) = (LEVELS[level].0, started.len());
    println!("{name}: {right}% right, {started} skills started, {back} of {left_wrong} facts back");
}

#[test]
fn a_six_year_old_follows_the_course_and_has_her_misses_back() {
    assert_the_course_is_followed(0);
}

#[test]
fn an_eight_year_old_follows_the_course_and_has_her_misses_back() {
    assert_the_course_is_followed(1);
}

#[test]
fn an_adult_follows_the_course() {
    assert_the_course_is_followed(3);
}

#[test]
fn a_skill_that_will_not_come_does_not_stop_the_course() {
    let stuck = skill("multiplying by two digits");
    let answer = |it: &Question| (Difficulty::of(it).practises != Some(stuck), 9000);
    let quick = play(&mut newcomer(1), 30, adult_up_to("multiplying by two digits"));
    let mut model = model_of(&[turns(&quick)]);
    for day in 1..=4 {
        let date = DAY + day.days();
        let mut trainer = Trainer::new(model.clone().on(date), Aim::Course, Seed(day as u64));
        let mut turns = Vec::new();
        for number in 0..70 {
            let question = trainer.next_question(f64::from(number) / 70.0);
            let (is_right, millis) = answer(&question);
            let mut turn = turn(question, millis, !is_right);
            turn.misses.extend(turn.misses.clone());
            trainer.learn(&turn);
            turns.push(turn);
        }
        model = model.after_round(date, &turns);
    }
    assert_eq!(model.course().status(stuck), SkillStatus::Learning);
    assert_eq!(model.course().status(skill("growing gaps")), SkillStatus::Secure);
}

#[test]
fn times_twenty_comes_before_two_digits_times_two() {
    let practised = |text| Skill::practised_by(&question(text)).unwrap().id();
    assert_eq!(["34 * 20", "40 * 17"].map(practised), ["multiplying by tens"; 2]);
    assert_eq!(practised("34 * 10"), "multiplying by one digit");
    let before = skill("multiplying by two digits").after().collect_vec();
    assert_eq!(before, [skill("multiplying by tens")]);
}

#[test]
fn a_player_is_placed_from_their_history() {
    let model = after("zetamac", 400, |_| (true, 9000));
    assert_eq!(model.course().status(skill("borrowing")), SkillStatus::Secure);
    let asked = play(&mut Trainer::new(model, Aim::Course, Seed(1)), 20, |_| (true, 9000));
    for Asked { asking, .. } in asked {
        assert!(asking.purpose != Purpose::Placing, "{asking:?}");
        assert!(!asking.has_card || asking.skill > Some(skill("borrowing")), "{asking:?}");
    }
}

#[test]
fn what_was_asked_too_early_is_not_started() {
    let early =
        ["2 + 3", "8^2", "5 * 3", "11 + 27 + 28 - 9"].map(|text| (text, 9000, text != "2 + 3"));
    let model = model_of(&vec![round(&early); 7]);
    assert_eq!(model.course().with_status(SkillStatus::Learning), [Skill::FIRST]);
    let mut trainer = Trainer::new(model.on(DAY + 1.day()), Aim::Course, Seed(1));
    for Asked { turn, .. } in play(&mut trainer, 20, |_| (true, 9000)) {
        assert!(grade(&text(&turn.question)).0 <= 2, "{}", turn.question);
    }
}

#[test]
fn after_two_misses_a_question_has_an_easier_neighbour_and_is_left_until_tomorrow() {
    let sevens = question("7 * 7");
    let answer = |asked: &Question| (*asked != sevens, 3000);
    let model = after("tables", 144, answer).on(DAY + 1.day());
    let asked = play(&mut Trainer::new(model.clone(), Aim::Course, Seed(1)), 60, answer);
    let (_, second) =
        asked.iter().positions(|it| it.turn.question == sevens).collect_tuple().unwrap();
    let neighbour = &asked[second + 1];
    assert_eq!(
        (neighbour.asking.purpose, neighbour.asking.skill),
        (Purpose::Easier, Some(Skill::times_table(7)))
    );
    assert!(
        neighbour.turn.question.answer() < sevens.answer()
            || neighbour.turn.question == question("7 * 10")
    );

    let model = model.after_round(DAY + 1.day(), &turns(&asked));
    let comes = |days: i64| {
        let mut trainer = Trainer::new(model.clone().on(DAY + days.days()), Aim::Course, Seed(2));
        play(&mut trainer, 10, answer).iter().any(|it| it.turn.question == sevens)
    };
    assert_eq!([1, 2].map(comes), [false, true]);
}

#[test]
fn a_miss_in_a_sum_of_several_steps_leaves_its_facts_known() {
    let known = after("tables", 60, |_| (true, 1500));
    let known = known.after_round(DAY, &round(&[("6 * 10", 1500, false); 11]));
    let missed = known.clone().after_round(DAY, &round(&[("6 * 10 + 13 + 6", 9000, true)]));
    let fact = Skill::fact(6, 10);
    assert_eq!((missed.mastery(fact, &[]), missed.owed()), (known.mastery(fact, &[]), vec![]));
    assert!(!missed.was_ever_missed(fact));
}

#[test]
fn a_fact_that_is_due_comes_back() {
    let relearnt = round(&[("7 * 8", 2000, true), ("7 * 8", 2000, false), ("7 * 8", 2000, false)]);
    let model = after("tables", 144, |_| (true, 1500)).after_round(DAY, &relearnt);
    let comes = |days: i64| {
        let mut trainer = Trainer::new(model.clone().on(DAY + days.days()), Aim::Course, Seed(1));
        let is_due = !trainer.due.is_empty();
        let asked = play(&mut trainer, 20, |_| (true, 3000));
        let has_come = asked.iter().any(|it| it.turn.question == question("7 * 8"));
        (is_due, is_due && has_come)
    };
    assert_eq!([comes(0), comes(2)], [(false, false), (true, true)]);
}

#[test]
fn what_is_right_but_slow_is_asked_for_speed() {
    let answer = |it: &Question| (true, if needs(it, "7 times table") { 9000 } else { 1500 });
    let mut trainer = Trainer::new(after("tables", 288, answer), Aim::Course, Seed(1));
    let asked = play(&mut trainer, 150, answer);
    let timed = asked.iter().filter(|it| it.asking.time_to_beat.is_some()).collect_vec();
    assert!(timed.len() >= 3, "{}", timed.len());
    assert!(timed.iter().all(|it| needs(&it.turn.question, "7 times table")));
}

#[test]
fn a_skill_is_secure_by_its_counts_and_is_learnt_again_when_it_slips() {
    use SkillStatus::{Learning, Open, Secure};
    let status = |marks: &str| {
        let sums = (1..=5).cartesian_product(1..=5).map(|(a, b)| question(&format!("{a} + {b}")));
        let turns = sums.zip(marks.chars()).map(|(sum, mark)| turn(sum, 7000, mark == 'x'));
        // A fact that stands wrong would hold its skill back.
        model_of(&[turns.collect()])
            .after_round(DAY + 1.day(), &round(&[("6 + 1", 7000, false)]))
            .course()
            .status(Skill::FIRST)
    };
    let marks =
        [".", "......", ".......", "x..........", "x...........", "........xxx", "........xxxx"];
    assert_eq!(marks.map(status), [Open, Learning, Secure, Learning, Secure, Secure, Learning]);
}

#[test]
fn misses_while_learning_to_divide_leave_the_table_secure() {
    let sevens = |model: &PlayerModel| model.course().status(Skill::times_table(7));
    let known = after("tables", 144, |_| (true, 9000));
    let misses = ["14 / 7", "21 / 7", "49 / 7", "56 / 7", "84 / 7"].map(|it| (it, 9000, true));
    let dividing = known.clone().after_round(DAY + 1.day(), &round(&misses));
    assert_eq!([&known, &dividing].map(sevens), [SkillStatus::Secure; 2]);
}

#[test]
fn ten_minutes_win_a_slow_child_a_star_and_a_cheer() {
    let mut trainer = newcomer(1);
    play(&mut trainer, 40, |_| (true, 9000));
    assert!(trainer.course().secure_stages().contains("first-sums"));
    assert_eq!(trainer.mastered()[0], Skill::FIRST);
}

#[test]
fn a_skipped_table_that_is_not_known_wins_no_star() {
    let knows = |it: &Question| !needs(it, "7 times table") || needs(it, "11 times table");
    let answer = |it: &Question| (knows(it), adult_up_to("factorials")(it).1);
    for seed in 0..3 {
        let mut trainer = newcomer(seed);
        play(&mut trainer, 120, answer);
        assert!(!trainer.course().secure_stages().contains("tables-6-7-8"), "{seed}");
    }
}

#[test]
fn hours_of_sprint_make_its_skills_secure() {
    let stages = after("default", 1500, |_| (true, 9000)).course().secure_stages();
    assert!(["first-sums", "tables-3-4", "precedence"].iter().all(|it| stages.contains(it)));
    assert!(!stages.contains("sharing") && !stages.contains("tables-9-11-12"), "{stages:?}");
}

#[test]
fn a_worksheet_is_at_the_players_level_and_a_beginners_is_filled_with_repeats() {
    let grades = |model, count| {
        let sheet = Trainer::worksheet(model, Aim::Course, Seed(1), count);
        assert_eq!(sheet.len(), count);
        assert!(sheet[..20].iter().map(text).unique().count() >= 17, "{sheet:?}");
        sheet.iter().map(|it| grade(&text(it)).0).sum::<usize>() / count
    };
    assert!(grades(PlayerModel::default(), 100) <= 1);
    assert!(grades(after("zetamac", 100, |_| (true, 2000)), 20) >= 5);
}
