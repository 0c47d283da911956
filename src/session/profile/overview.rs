//! How the player stands today, for the title screen.

use jiff::ToSpan;
use jiff::civil::Date;

use super::record::Profile;
use crate::games::ladder::Climb;
use crate::games::{GameKind, Origin, Player, day_streak};
use crate::session::request::read_ladder;
use crate::session::time::today;
use crate::store::TimePlayed;

#[derive(Clone, Debug, Default)]
pub struct Overview {
    pub today: Date,
    pub player: Player,
    /// The game that they last played, and where its questions came from.
    pub last_played: Option<(GameKind, Origin)>,
    pub practised_today: TimePlayed,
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
                player: player.clone(),
                last_played: self.history.last_played(player)?.map(|row| (row.game, row.origin)),
                practised_today: self
                    .history
                    .time_played(player, today..today.saturating_add(1.day()))?,
                day_streak: day_streak(days.into_iter(), today),
                climb: read_ladder(None).ok().and_then(|ladder| self.climb(ladder).ok()),
                dailies: self.history.dailies(player, today)?,
            })
        });
        Overview { today, ..overview }
    }
}
