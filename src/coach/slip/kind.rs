//! The slips that have names.

use crate::questions::Number;

/// Where several slips give the same answer, the first of them here is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slip {
    LeftToRight,
    SignFlipped,
    TopsAndBottomsAdded,
    BottomKept,
    FractionNotTurned,
    WrongFractionTurned,
    TopsNotChanged,
    TopAndBottomMultiplied,
    PointsNotLinedUp,
    CarryMissed,
    NextRow,
    Miscounted,
    AddedInstead,
    SubtractedInstead,
    MultipliedInstead,
    DividedInstead,
    WrongOperationForGap,
    BorrowMissed,
    SmallerFromLarger,
    Doubled,
    Halved,
    NeighbouringSquare,
    PercentageTakenOff,
    GapRepeated,
    OnlyOnePart,
    DividedByTheTop,
    FractionReadAsDigits,
    SidesOfPointApart,
    PointMoved,
    PointLeftOut,
    TwoRowsAway,
    DigitsSwapped,
    DigitDropped,
    DigitTooMany,
    WrongPowerOfTen,
}

/// A slip, with the answer that it leads to if that can be worked out.
pub(super) type WrongAnswer = (Slip, Option<Number>);
