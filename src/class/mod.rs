//! A class: who is in it, and how they are getting on.

mod enrol;
mod list;
mod period;
mod roster;

pub use enrol::{Enrolment, EnrolmentStatus, enrol};
pub use list::ListedPupil;
pub use list::read_class_list;
pub use period::{Period, Since};
pub use roster::{ClassName, Member, Roster};
