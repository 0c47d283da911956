//! What each slip is called, and what to do about it.

use std::fmt;

use super::kind::Slip;

impl Slip {
    /// One sentence that a parent can act on.
    pub fn advice(self) -> &'static str {
        self.name_and_advice().1
    }

    fn name_and_advice(self) -> (&'static str, &'static str) {
        const READ_THE_SIGN: &str = "Say the sign aloud before starting.";
        const READ_IT_BACK: &str = "Read the answer back before handing it in.";
        const ESTIMATE: &str = "Work out roughly how big the answer is first.";
        match self {
            Self::LeftToRight => {
                ("worked left to right", "Multiply and divide before you add or subtract.")
            }
            Self::SignFlipped => {
                ("sign flipped", "Decide first whether the answer is above or below zero.")
            }
            Self::TopsAndBottomsAdded => (
                "tops and bottoms each added or subtracted",
                "The bottom is the size of the pieces: make the bottoms match, then work only with the tops.",
            ),
            Self::BottomKept => (
                "a common denominator kept",
                "That rule is for adding and subtracting: here the bottoms are worked too.",
            ),
            Self::FractionNotTurned => (
                "neither fraction turned over",
                "To divide, turn the second fraction over, and then multiply.",
            ),
            Self::WrongFractionTurned => (
                "the wrong fraction turned over",
                "Keep the first fraction as it is, and turn only the second.",
            ),
            Self::TopsNotChanged => (
                "the bottom changed, and the tops not",
                "Whatever a bottom is multiplied by, multiply its top by the same.",
            ),
            Self::TopAndBottomMultiplied => (
                "top and bottom both multiplied",
                "A whole number multiplies only the top: more pieces, of the same size.",
            ),
            Self::PointsNotLinedUp => (
                "decimal points not lined up",
                "Write one point under the other, and fill the gaps with zeros.",
            ),
            Self::CarryMissed => {
                ("a carry missed", "When a column makes ten or more, pass the tens on to the next.")
            }
            Self::BorrowMissed => {
                ("a borrow missed", "After borrowing a ten, the next column has one fewer.")
            }
            Self::SmallerFromLarger => (
                "the smaller digit taken from the larger",
                "When the top digit is too small, borrow a ten for it.",
            ),
            Self::NextRow => (
                "the next row of the table",
                "That is one group out: check it from five lots or ten lots.",
            ),
            Self::Miscounted => (
                "counted one too many or too few",
                "Count the jumps, and not the number that you start on.",
            ),
            Self::AddedInstead => ("added instead", READ_THE_SIGN),
            Self::SubtractedInstead => ("subtracted instead", READ_THE_SIGN),
            Self::MultipliedInstead => ("multiplied instead", READ_THE_SIGN),
            Self::DividedInstead => ("divided instead", READ_THE_SIGN),
            Self::WrongOperationForGap => (
                "the wrong operation to find the gap",
                "Put the answer in the gap, and see whether the sum is true.",
            ),
            Self::Doubled => ("doubled, not squared", "A square is the number times itself."),
            Self::Halved => ("halved", "A root times itself gives the number."),
            Self::NeighbouringSquare => {
                ("a neighbouring square", "Check the last digit: square just the ones.")
            }
            Self::PercentageTakenOff => (
                "the percentage taken off",
                "The question asks for the part itself, and not for what is left.",
            ),
            Self::GapRepeated => {
                ("the last gap used again", "Write down every gap, and see whether they change.")
            }
            Self::OnlyOnePart => {
                ("only one part found", "Now multiply that by the top of the fraction.")
            }
            Self::DividedByTheTop => {
                ("divided by the top", "The bottom says how many parts to share it into.")
            }
            Self::FractionReadAsDigits => (
                "the fraction's digits copied",
                "A fraction is a division: divide the top by the bottom.",
            ),
            Self::PointMoved => ("decimal point misplaced", ESTIMATE),
            Self::PointLeftOut => ("decimal point left out", ESTIMATE),
            Self::SidesOfPointApart => (
                "each side of the point worked alone",
                "A decimal is one number: work it without the point, then put the point back.",
            ),
            Self::TwoRowsAway => (
                "two rows away in the table",
                "That is two groups out: say the whole fact aloud, with its answer.",
            ),
            Self::DigitsSwapped => ("digits swapped", READ_IT_BACK),
            Self::DigitDropped => ("a digit dropped", READ_IT_BACK),
            Self::DigitTooMany => ("a digit too many", READ_IT_BACK),
            Self::WrongPowerOfTen => ("ten or a hundred times out", ESTIMATE),
        }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name_and_advice().0)
    }
}
