//! A class: who is in it, and how they are getting on.

mod activity;
mod enrol;
mod list;
mod marks;
mod period;
mod roster;
mod standing;

pub use activity::{Activity, RoundPlayed};
pub use enrol::{Enrolment, EnrolmentStatus, enrol};
pub use list::{ClassList, ListedPupil};
pub use marks::{MarkColumn, MarkedRound, Marks, OutOf, PupilMark, mark_columns};
pub use period::{Period, Since};
pub use roster::{ClassName, Member, Roster};
pub use standing::{AccuracyChange, Class, Group, Pupil};
