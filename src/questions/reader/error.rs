//! Why some text is no question, and the limits on one.

use crate::questions::equation::MAX_OPERATORS;
use crate::questions::evaluate::NoValue;
use crate::questions::sequence::SHOWN;

/// Over twice what the longest equation takes.
pub const MAX_CHARACTERS: usize = 4000;
/// More than a pair of brackets for every operator.
pub const MAX_NESTING: usize = 30;

pub type Read<T> = Result<T, Unreadable>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("there is nothing to work out; give a question, such as \"48 * 25\"")]
    NoQuestion,
    #[error("a question has at most {MAX_CHARACTERS} characters")]
    TooLong,
    #[error("a question has at most {MAX_OPERATORS} operators")]
    TooManyOperators,
    #[error("brackets, roots and signs may be nested at most {MAX_NESTING} deep")]
    TooDeep,
    #[error("a number is missing")]
    MissingNumber,
    #[error("a sign is missing between two numbers")]
    MissingOperator,
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("a bracket has no partner")]
    Brackets,
    #[error("this could mean `{0}` or `{1}`; write the one that you mean")]
    Ambiguous(String, String),
    #[error(transparent)]
    NoValue(#[from] NoValue),
    #[error("a question may have one ?, and then needs an =, as in 7 * ? = 56")]
    MisplacedBlank,
    #[error("a question has at most one =")]
    SeveralEquals,
    #[error("only one number can be converted, and it must come out exactly")]
    Conversion,
    #[error("a sequence needs {} to {} terms", SHOWN.start(), SHOWN.end())]
    SequenceLength,
    #[error("these terms follow no rule that Reckon knows")]
    NoPattern,
    #[error("these terms could go on with {0} or with {1}; give another term")]
    SeveralPatterns(String, String),
    #[error("its choices must be two to four numbers, one of them the answer")]
    Choices,
}

impl Unreadable {
    /// Whether the text may be a fair question that only Reckon can't work out, and not a sum with a
    /// mistake in it.
    pub fn may_be_words(&self) -> bool {
        matches!(
            self,
            Self::NotANumber(_)
                | Self::MisplacedBlank
                | Self::SeveralEquals
                | Self::Conversion
                | Self::SequenceLength
                | Self::NoPattern
                | Self::SeveralPatterns(..)
                | Self::NoValue(NoValue::Inexact | NoValue::NoSolution | NoValue::BlankExponent)
        )
    }
}
