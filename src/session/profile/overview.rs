//! How the player stands today, for the title screen.

use jiff::civil::Date;

use super::record::Profile;
use crate::games::ladder::Climb;
use crate::games::{GameKind, day_streak};
use crate::session::request::read_ladder;
use crate::session::time::today;

#[derive(Clone, Debug, Default)]
pub struct Overview {
    pub today: Date,
    pub has_played: bool,
    pub day_streak: usize,
    /// On the built-in ladder.
    pub climb: Option<Climb>,
    /// The games whose daily they have finished.
    pub dailies: Vec<GameKind>,
}

impl Profile {
    pub fn overview(&self) -> Overview {
        let today = today();
        let overview = self.read_or_default(|player| {
            let days = self.history.latest_days(player, today)?;
            Ok(Overview {
                today,
                has_played: !days.is_empty(),
                day_streak: day_streak(days.into_iter(), today),
                climb: read_ladder(None).ok().and_then(|ladder| self.climb(ladder).ok()),
                dailies: self.history.dailies(player, today)?,
            })
        });
        Overview { today, ..overview }
    }
}
