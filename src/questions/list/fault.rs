//! Why a row of a list is refused. Each message says what to change.

use crate::questions::reader::Unreadable;
use crate::questions::text_question::MAX_QUESTION_CHARS;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RowFault {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("the answer is {right}, not {given}")]
    Disagrees { right: String, given: String },
    #[error(
        "it needs its answer in the next column, or in one headed `Answer`, as Reckon can't work it out: {0}"
    )]
    NoAnswer(Unreadable),
    #[error("its question is missing")]
    NoQuestion,
    #[error("an answer must be one number, and `{0}` is not")]
    AnswerNotANumber(String),
    #[error("`{0}` could be a negative number; write it with a minus, or with no brackets")]
    InBrackets(String),
    #[error("line {0} gives this question another answer")]
    Contradicts(usize),
    #[error("a question has at most {MAX_QUESTION_CHARS} characters")]
    TooLong,
    #[error(
        "it has too many commas; put quotes round a cell that has one, or name every column in a \
         header"
    )]
    TooManyCells,
    #[error("it has several columns of questions; put them all in one")]
    SeveralQuestions,
    #[error("its answer could be {0} or {1}; put `Answer` at the top of the right column only")]
    SeveralAnswers(String, String),
    #[error("its answer could be {0} or {1}; give the right choice by its letter, such as B")]
    SeveralChoices(String, String),
    #[error("`{0}` names none of its choices; give one right choice by its letter, such as B")]
    NoSuchChoice(String),
    #[error(
        "the `{0}` could label the line or be part of the sum; take out the bullets or numbering, \
         or give a sum its answer"
    )]
    LabelOrSum(String),
    #[error(
        "the last number could be the answer or part of the sum; put = before each answer, or give \
         it a column"
    )]
    AnswerOrSum,
    #[error(
        "a point or a comma here could mark decimals or thousands; write thousands without it \
         (1250), or add a 0 to a decimal (1.2500)"
    )]
    PointOrComma,
    #[error(
        "`{0}` is a date, which is what a spreadsheet makes of a fraction such as 3/4; format the \
         column as text, and type it again"
    )]
    Date(String),
}
