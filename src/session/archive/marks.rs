//! Gathering a class's marks.

use super::games::Archive;
use crate::class::{ClassName, Marks, Since, mark_columns};
use crate::session::error::{SessionError, refuse};
use crate::session::time::today;

impl Archive {
    /// The marks of `class`, or of everyone with a name on this computer.
    pub fn marks(
        &self,
        class: Option<&ClassName>,
        since: Option<Since>,
    ) -> Result<Marks, SessionError> {
        let since = since.map(|it| it.first_day(today())).transpose().or_else(refuse)?;
        let roster = self.profile.history.roster()?.narrowed(class).or_else(refuse)?;
        let pupils: Vec<_> = roster.names().filter(|name| !name.is_guest()).cloned().collect();
        let columns =
            mark_columns(self.profile.history.marked_rounds(&pupils, since)?, pupils.len());
        Ok(Marks { class: class.cloned(), since, pupils, columns })
    }
}
