//! Saving a round.

use itertools::Itertools;
use rusqlite::{Connection, named_params, params};

use super::columns::{Json, NameColumn};
use super::database::History;
use super::duplicates::keep_best_copy;
use super::error::{HistoryError, HistoryFault};
use super::players::{PLAYER, find_or_add};
use super::rows::{GameId, RoundInfo, SaveResult};
use super::{daily, games, records};
use crate::games::{Familiarity, NoRecord, Player, Recording, Records, Round, Standing};

/// Whether `player` has had the seed or the secret of `round` before.
pub(super) fn familiarity(
    connection: &Connection,
    player: &Player,
    round: &Round,
) -> Result<Familiarity, HistoryFault> {
    let sql = format!(
        "SELECT EXISTS (SELECT 1 FROM games INDEXED BY by_seed
                        WHERE player = {PLAYER} AND seed = ?2 AND game = ?3),
                EXISTS (SELECT 1 FROM games WHERE player = {PLAYER} AND secret = ?4)"
    );
    let secret = round.game().playable().memorable_secret();
    let values =
        params![player.key(), NameColumn(round.origin.seed), NameColumn(round.kind()), secret];
    let (seed, had_secret) = connection.query_row(&sql, values, |row| row.try_into())?;
    Ok(Familiarity { seed, secret: secret.and(Some(had_secret)) })
}

/// Adds `round` to the games of the player whose id is `owner`.
pub(super) fn insert(
    connection: &Connection,
    owner: i64,
    round: &Round,
    info: &RoundInfo,
    no_record: Option<NoRecord>,
    known: bool,
) -> Result<GameId, HistoryFault> {
    let (origin, summary) = (&round.origin, round.summary());
    let values = named_params! {
        ":player": owner,
        ":played_at": info.played_at,
        ":game": NameColumn(round.kind()),
        ":rules_key": round.game().rules().key(),
        ":label": info.label,
        ":seed": NameColumn(origin.seed),
        ":mode": NameColumn(origin.mode),
        ":preset": origin.preset,
        ":daily": origin.daily,
        ":stage": origin.stage.as_ref().map(NameColumn),
        ":secret": round.game().playable().memorable_secret(),
        ":bar": no_record.map(NameColumn),
        ":known": known,
        ":in_race": info.in_race,
        ":autosave": info.autosave,
        ":ending": NameColumn(summary.ending),
        ":score": summary.score.hundredths,
        ":merit": summary.ranking_score.hundredths,
        ":elapsed_ms": summary.elapsed.0,
        ":answers": summary.answers,
        ":attempted": summary.attempted,
        ":correct": summary.correct,
        ":first_try": summary.first_try,
        ":fastest_ms": summary.fastest.map(|time| time.0),
        ":hinted": summary.hinted,
        ":paused": summary.paused,
        ":contest": NameColumn(summary.contest),
        ":reached": summary.reached,
    };
    let names = values.iter().map(|(name, _)| name).join(", ");
    let columns = names.replace(':', "");
    connection.execute(&format!("INSERT INTO games ({columns}) VALUES ({names})"), values)?;
    let id = connection.last_insert_rowid();
    connection.execute(
        "INSERT INTO recordings (game, recording) VALUES (?, ?)",
        params![id, Json(Recording::of(round))],
    )?;
    Ok(id)
}

impl History {
    /// Saves a round whose play has stopped. `judge` is given the player's records before it and
    /// what of it they have had, and no other program can change either meanwhile.
    pub fn save(
        &self,
        round: &Round,
        info: &RoundInfo,
        judge: impl FnOnce(Records, Familiarity) -> Standing,
    ) -> Result<SaveResult, HistoryError> {
        let player = &info.player;
        let already = |id| Ok(SaveResult { id, standing: Standing::Barred(NoRecord::Familiar) });
        self.write(|connection| {
            if let Some(id) = keep_best_copy(connection, round, info, false)? {
                return already(id);
            }
            let mut has_had_help = false;
            for (id, stored) in daily::playings(connection, player, round)? {
                if daily::supersedes(&stored, round) {
                    return already(id);
                }
                if stored.is_set_aside() {
                    // Guesses made in another window were help that this round doesn't show.
                    has_had_help |= !daily::has_the_guesses_of(round, &stored);
                    games::delete(connection, id)?;
                }
            }
            let familiarity = match has_had_help {
                true => Familiarity { seed: true, secret: Some(true) },
                false => familiarity(connection, player, round)?,
            };
            let before = records::records(connection, player, &round.game().rules().key())?;
            let standing = judge(before, familiarity);
            let owner = find_or_add(connection, player)?;
            let known = familiarity.gives_away(round);
            let id = insert(connection, owner, round, info, standing.no_record(), known)?;
            Ok(SaveResult { id, standing })
        })
    }

    pub fn familiarity(&self, player: &Player, round: &Round) -> Result<Familiarity, HistoryError> {
        self.read(|connection| familiarity(connection, player, round))
    }
}
