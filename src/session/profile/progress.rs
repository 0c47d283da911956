//! How a person is getting on, across every game and set of rules.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;

use super::record::Profile;
use crate::coach::{PlayerModel, Slip, Turn};
use crate::games::ladder::{Climb, Ladder, Rung};
use crate::games::{Player, day_streak};
use crate::questions::Question;
use crate::session::time::today;
use crate::store::{HistoryError, TimePlayed};

const MOST_MISSES: usize = 200;
/// A slip is a habit if, in the latest rounds, it was made this often and in one wrong answer in four.
const HABIT_TIMES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct PlayerProgress {
    pub today: Date,
    pub model: PlayerModel,
    /// Each of the last [`Self::DAYS`] that has a round.
    pub days: BTreeMap<Date, TimePlayed>,
    /// The questions missed in the last [`Self::LATEST_ROUNDS`], the latest first.
    pub misses: Vec<Question>,
    /// Weeks start on Monday.
    pub this_week: TimePlayed,
    pub last_week: TimePlayed,
    pub day_streak: usize,
    /// The name of a stage of the ladder that they keep failing, and how often they have tried it.
    pub stuck_on: Option<(String, usize)>,
    /// The slip that they keep making, and how often they have made it lately.
    pub habit: Option<(Slip, usize)>,
}

impl PlayerProgress {
    pub const DAYS: i64 = 28;
    pub const LATEST_ROUNDS: usize = 10;
}

fn habit(turns: &[Turn]) -> Option<(Slip, usize)> {
    let first_misses = turns.iter().filter_map(|turn| Some((&turn.question, turn.misses.first()?)));
    let slips =
        first_misses.map(|(question, miss)| Slip::of_typed(question, &miss.typed)).collect_vec();
    let (times, slip) = slips.iter().flatten().sorted().dedup_with_count().max()?;
    (times >= HABIT_TIMES && 4 * times >= slips.len()).then_some((*slip, times))
}

impl Profile {
    pub(in crate::session) fn progress(
        &self,
        player: &Player,
        ladder: Ladder,
    ) -> Result<PlayerProgress, HistoryError> {
        let tried = self.history.stage_histories(player, &ladder.stages)?;
        let stuck = Climb::new(ladder, &tried).rungs.into_iter().rfind(Rung::is_stuck);
        let today = today();
        let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
        let since = today.saturating_sub(PlayerProgress::DAYS.days());
        let days =
            self.history.time_played_each_day(player, since..monday.saturating_add(1.week()))?;
        let week = |start: Date| {
            TimePlayed::total(days.range(start..start.saturating_add(1.week())).map(|(_, it)| it))
        };
        let turns = self.history.latest_turns(player, PlayerProgress::LATEST_ROUNDS)?;
        let misses = turns.iter().filter(|turn| turn.was_missed()).take(MOST_MISSES);
        Ok(PlayerProgress {
            today,
            model: self.model(player)?,
            this_week: week(monday),
            last_week: week(monday.saturating_sub(1.week())),
            days,
            misses: misses.map(|turn| turn.question.clone()).collect(),
            day_streak: day_streak(self.history.latest_days(player, today)?.into_iter(), today),
            stuck_on: stuck.map(|rung| (rung.stage.name, rung.tries)),
            habit: habit(&turns),
        })
    }
}
