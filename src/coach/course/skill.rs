//! Something to learn: a row of the course's table, or a single fact.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::table::{CourseRow, ROWS};
use crate::coach::methods::Taught;
use crate::questions::{Operator, Question, QuestionRules};

pub const LARGEST_TABLE: u8 = 12;
/// Sums of two numbers up to this are learnt by heart, as the times tables are.
const LARGEST_ADDEND: u8 = 10;

/// Stored and exported as its [`id`](Self::id), and displayed as its name. Skills sort in the order
/// of the course.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Skill {
    /// The row at this place in assets/course.txt.
    Listed(u8),
    /// A times-table fact, either way round and as a division. Made by [`Skill::fact`].
    Fact(u8, u8),
    /// An addition fact, either way round and as a subtraction. Made by [`Skill::sum`].
    Sum(u8, u8),
}

/// What one question needs.
#[derive(Clone, Debug, Default)]
pub struct Needed {
    /// In order, facts last.
    pub skills: Vec<Skill>,
    /// The one skill of the course that it is practice for.
    pub practises: Option<Skill>,
    /// For a sum of several steps, what each step would be practice for by itself.
    pub in_steps: Vec<Skill>,
}

fn rows() -> impl Iterator<Item = (Skill, &'static CourseRow)> {
    (0..=u8::MAX).map(Skill::Listed).zip(ROWS.iter())
}

/// The rows that a step with this `operator` could need. Every answer in a history is put to them.
fn rows_for(operator: Option<Operator>) -> &'static [(Skill, &'static CourseRow)] {
    static BY_OPERATOR: LazyLock<Vec<Vec<(Skill, &CourseRow)>>> = LazyLock::new(|| {
        let operators = Operator::ALL.map(Some).into_iter().chain([None]);
        operators.map(|it| rows().filter(|(_, row)| row.admits(it)).collect()).collect()
    });
    &BY_OPERATOR[operator.map_or(Operator::ALL.len(), |operator| operator as usize)]
}

impl Needed {
    pub fn by(question: &Question) -> Self {
        let (shapes, mut needed) = (Shape::all_of(question), Self::default());
        let is_one_step = shapes.len() == 1;
        for shape in &shapes {
            let mut latest = None;
            for &(skill, row) in
                rows_for(shape.operator).iter().filter(|(_, row)| row.is_needed_by(shape))
            {
                needed.skills.push(skill);
                if row.after.is_some() {
                    latest = Some(skill);
                }
            }
            needed.practises = needed.practises.max(latest);
            if !is_one_step {
                needed.in_steps.extend(latest);
            }
            let within = |largest: u8| {
                let part = |size| u8::try_from(size?).ok().filter(|it| (1..=largest).contains(it));
                part(shape.parts[0]).zip(part(shape.parts[1]))
            };
            let Some(operator) = shape.operator else { continue };
            if operator.binds_tightly() {
                // 5 × 9 is practice for the fives, but the nines help with it too.
                if let Some((a, b)) = within(LARGEST_TABLE) {
                    needed.skills.extend([Skill::times_table(b), Skill::fact(a, b)]);
                }
            } else if let Some((a, b)) = within(LARGEST_ADDEND)
                && is_one_step
                && !shape.is_signed
            {
                needed.skills.push(Skill::sum(a, b));
            }
        }
        for skills in [&mut needed.skills, &mut needed.in_steps] {
            skills.sort_unstable();
            skills.dedup();
        }
        needed
    }
}

impl Skill {
    /// Where the course starts.
    pub const FIRST: Self = Self::Listed(0);

    /// Every skill but the single facts: those of the course, and then the broad ones.
    pub fn all() -> impl Iterator<Item = Self> {
        rows().map(|(skill, _)| skill)
    }

    /// The skills that a player learns one after another.
    pub fn course() -> impl Iterator<Item = Self> {
        Self::all().filter(|skill| skill.is_in_course())
    }

    /// The 78 facts of the times tables.
    pub fn table_facts() -> impl Iterator<Item = Self> {
        (1..=LARGEST_TABLE).flat_map(|a| (a..=LARGEST_TABLE).map(move |b| Self::Fact(a, b)))
    }

    /// The 55 facts from 1 + 1 to 10 + 10.
    pub fn sum_facts() -> impl Iterator<Item = Self> {
        (1..=LARGEST_ADDEND).flat_map(|a| (a..=LARGEST_ADDEND).map(move |b| Self::Sum(a, b)))
    }

    pub fn fact(a: u8, b: u8) -> Self {
        Self::Fact(a.min(b), a.max(b))
    }

    pub fn sum(a: u8, b: u8) -> Self {
        Self::Sum(a.min(b), a.max(b))
    }

    /// `table` is from 1 to [`LARGEST_TABLE`].
    pub fn times_table(table: u8) -> Self {
        let row = rows().find(|(_, row)| row.table == Some(table));
        row.map_or(Self::Fact(table, table), |(skill, _)| skill)
    }

    /// Every skill and fact that `question` needs.
    pub fn of(question: &Question) -> BTreeSet<Self> {
        Needed::by(question).skills.into_iter().collect()
    }

    /// The one skill of the course that `question` is practice for.
    pub fn practised_by(question: &Question) -> Option<Self> {
        Needed::by(question).practises
    }

    pub(super) fn row(self) -> Option<&'static CourseRow> {
        if let Self::Listed(place) = self { ROWS.get(usize::from(place)) } else { None }
    }

    /// It never changes: `7x8`, `3+4`, `missing operands`.
    pub fn id(self) -> String {
        match self {
            Self::Listed(_) => self.row().map_or("", |row| row.id).into(),
            Self::Fact(a, b) => format!("{a}x{b}"),
            Self::Sum(a, b) => format!("{a}+{b}"),
        }
    }

    pub fn is_fact(self) -> bool {
        matches!(self, Self::Fact(..) | Self::Sum(..))
    }

    /// False for a fact, and for a broad skill such as adding.
    pub fn is_in_course(self) -> bool {
        self.row().is_some_and(|row| row.after.is_some())
    }

    /// The times table that it is, or the larger that it is in.
    pub fn table(self) -> Option<u8> {
        if let Self::Fact(_, table) = self { Some(table) } else { self.row()?.table }
    }

    /// The skills that must be secure before it opens.
    pub fn after(self) -> impl Iterator<Item = Self> {
        self.row().into_iter().flat_map(|row| row.after.iter().flatten().copied().map(Self::Listed))
    }

    /// Those, the skills that they come after, and so on back to the start.
    pub fn rests_on(self) -> impl Iterator<Item = Self> {
        self.row().into_iter().flat_map(|row| row.rests_on.iter().copied().map(Self::Listed))
    }

    /// The ids of the built-in ladder's stages that test it.
    pub fn stages(self) -> &'static [&'static str] {
        self.row().map_or(&[], |row| &row.stages)
    }

    /// The skills that the built-in stage with this id tests.
    pub fn of_stage(stage: &str) -> Vec<Self> {
        Self::course().filter(|skill| skill.stages().contains(&stage)).collect()
    }

    /// The rules that its questions are drawn by. A fact has none.
    pub fn rules(self) -> Option<QuestionRules> {
        self.row()?.rules()
    }

    /// How its card and its hints work a question.
    pub fn taught(self) -> Taught {
        let method = self.row().and_then(|row| row.method.parse().ok());
        Taught { methods: Vec::from_iter(method), ..Taught::default() }
    }

    /// The hardness of a question that needs this skill, and would otherwise have `hardness`. However
    /// small the digits of 0.2 + 0.3 are, it is no question for a six-year-old.
    pub fn harden(self, hardness: f64) -> f64 {
        self.row().map_or(hardness, |row| (hardness + row.extra).max(row.least))
    }

    /// Typical questions that need it, the one for its card first. A fact has just itself.
    pub fn examples(self) -> Vec<Question> {
        let mut texts = match self {
            Self::Listed(_) => {
                self.row().iter().flat_map(|row| &row.examples).map(ToString::to_string).collect()
            }
            Self::Fact(a, b) => vec![format!("{a} * {b}")],
            Self::Sum(a, b) => vec![format!("{a} + {b}")],
        };
        if let Some(table) = self.row().and_then(|row| row.table) {
            texts.extend((2..=LARGEST_TABLE).map(|by| format!("{table} * {by}")));
        }
        texts.iter().unique().filter_map(|text| text.parse().ok()).collect()
    }
}

/// `7 × 8`, `7 times table`, `missing numbers`.
impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(_) => f.pad(self.row().map_or("", |row| row.name)),
            Self::Fact(a, b) => f.pad(&format!("{a} × {b}")),
            Self::Sum(a, b) => f.pad(&format!("{a} + {b}")),
        }
    }
}

impl fmt::Debug for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id())
    }
}

/// Reads an id.
impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let fact = |sign: char, make: fn(u8, u8) -> Self| {
            let (a, b) = id.split_once(sign)?;
            Some(make(a.parse().ok()?, b.parse().ok()?))
        };
        let listed = || rows().find(|(_, row)| row.id == id).map(|(skill, _)| skill);
        let fact = fact('x', Self::fact).or_else(|| fact('+', Self::sum));
        fact.or_else(listed).ok_or("an unknown skill")
    }
}

impl TryFrom<String> for Skill {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        id.parse()
    }
}

impl From<Skill> for String {
    fn from(skill: Skill) -> Self {
        skill.id()
    }
}
