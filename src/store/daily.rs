//! A daily word or number can be set aside and carried on, even in two windows, and is one game.

use rusqlite::{Connection, params};

use super::columns::{Json, NameColumn};
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::players::PLAYER;
use super::rows::GameId;
use crate::engine::{Input, Timed};
use crate::games::{Player, Recording, Round};

/// What `player` has saved of the same daily as `round`, the latest first. It is empty for any
/// other kind of round.
pub(super) fn playings(
    connection: &Connection,
    player: &Player,
    round: &Round,
) -> Result<Vec<(GameId, Round)>, HistoryFault> {
    if !round.is_daily_secret() {
        return Ok(Vec::new());
    }
    let mut query = connection.prepare(&format!(
        "SELECT id, recording FROM games INDEXED BY by_seed JOIN recordings ON recordings.game = id
         WHERE player = {PLAYER} AND seed = ?2 AND games.game = ?3 AND daily = ?4 ORDER BY id DESC"
    ))?;
    let (seed, game) = (NameColumn(round.origin.seed), NameColumn(round.kind()));
    let values = params![player.key(), seed, game, round.origin.daily];
    let mut playings = Vec::new();
    for row in query.query_map(values, |row| Ok((row.get(0)?, row.get(1).ok())))? {
        // One that can't be read must not stop today's from being saved.
        if let (id, Some(Json::<Recording>(recording))) = row?
            && let Ok(replay) = recording.replay()
        {
            playings.push((id, replay.finished().clone()));
        }
    }
    Ok(playings)
}

/// Whether `stored` makes `round` needless: both carried on from where one daily was set aside,
/// and `stored` got to the end first, or neither has and `stored` got further.
pub(super) fn supersedes(stored: &Round, round: &Round) -> bool {
    let is_further = round.is_set_aside() && stored.summary().answers > round.summary().answers;
    let have_one_start = until_paused(round).is_some_and(|it| until_paused(stored) == Some(it));
    have_one_start && (stored.engine.is_over() || is_further)
}

/// The inputs up to the first pause, which is how setting a daily aside is logged.
fn until_paused(round: &Round) -> Option<&[Timed]> {
    let log = round.engine.log();
    log.iter().position(|timed| timed.input == Input::Pause).map(|pause| &log[..=pause])
}

pub(super) fn has_the_guesses_of(round: &Round, earlier: &Round) -> bool {
    let guesses = |round: &Round| -> Vec<String> {
        round.details().into_iter().flat_map(|guess| guess.typed).collect()
    };
    guesses(round).starts_with(&guesses(earlier))
}

impl History {
    /// The same daily as `round`, as `player` left it, if they set it aside.
    pub fn set_aside(&self, player: &Player, round: &Round) -> Result<Option<Round>, HistoryError> {
        self.read(|connection| {
            let playings = playings(connection, player, round)?;
            Ok(playings.into_iter().map(|(_, stored)| stored).find(Round::is_set_aside))
        })
    }
}
