//! Taking in replay files that were played elsewhere.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;

use super::games::Archive;
use crate::engine::text::excerpt;
use crate::games::Player;
use crate::session::error::{SessionError, refuse};
use crate::session::label::round_label;
use crate::session::time::RFC_3339;
use crate::store::{Arrival, Taken, replay_file};

const MOST_FILES: usize = 10_000;

/// Files are stored together, since each write checks the history and waits on the disk. A batch
/// closes at this many files or inputs, which keeps memory small and the history's lock short.
const BATCH_FILES: usize = 200;
const BATCH_INPUTS: usize = 100_000;

/// A file that was read.
#[derive(Debug)]
pub struct Imported {
    pub taken: Taken,
    /// `None` for a file with no name, which is kept as a visitor's.
    pub owner: Option<Player>,
    pub played_at: String,
    /// The game and its result, in words.
    pub result: String,
}

/// What came of one file, or why nothing did.
type Outcome = Result<Imported, String>;

/// `text` as the history writes a time, if it is one, with an offset, since 1970.
fn stored_time(text: &str) -> Option<String> {
    let moment = text.parse().ok().filter(|&moment: &Timestamp| moment >= Timestamp::UNIX_EPOCH)?;
    let offset = Pieces::parse(text).ok()?.to_numeric_offset()?;
    Some(moment.to_zoned_datetime(TimeZone::fixed(offset)).strftime(RFC_3339).to_string())
}

impl Archive {
    /// Imports each file under its own player's name, or all under the one that `--player` named.
    /// There is an outcome for each of `paths`, in order.
    pub fn import(&self, paths: &[PathBuf]) -> Result<Vec<Outcome>, SessionError> {
        if paths.len() > MOST_FILES {
            let count = paths.len();
            return refuse(format!("that is {count} files; import up to {MOST_FILES} at a time"));
        }
        let (mut outcomes, mut batch, mut inputs) = (Vec::new(), Vec::new(), 0);
        for path in paths {
            let arrival = self.arrival(path);
            inputs += arrival.as_ref().map_or(0, |arrival| arrival.round.engine.log().len());
            batch.push(arrival);
            if batch.len() >= BATCH_FILES || inputs >= BATCH_INPUTS {
                outcomes.extend(self.take_in(std::mem::take(&mut batch))?);
                inputs = 0;
            }
        }
        outcomes.extend(self.take_in(batch)?);
        Ok(outcomes)
    }

    fn arrival(&self, path: &Path) -> Result<Arrival, String> {
        let past = replay_file::read_as_written(path).map_err(|why| why.to_string())?;
        let round = past.replay.finished().clone();
        if !round.was_played() {
            return Err("it has no answers".into());
        }
        if round.is_set_aside() {
            return Err("it is an unfinished daily".into());
        }
        let author = match (past.player.parse::<Player>(), self.profile.named()) {
            (Ok(author), _) | (Err(_), Some(author)) => author,
            (Err(why), None) => {
                let name = excerpt(&past.player);
                return Err(format!("its player is `{name}`, but {why}; give one with --player"));
            }
        };
        let played_at = stored_time(past.played_at.trim()).ok_or_else(|| {
            let date = excerpt(&past.played_at);
            format!("its date, `{date}`, is not a time such as 2026-12-25T09:30:00+01:00")
        })?;
        // Whoever played with no name at home is not whoever plays with none here.
        let owner =
            self.profile.named().or(Some(author.clone()).filter(|name| *name != Player::default()));
        let label = round_label(&self.profile.config, &round);
        Ok(Arrival { round, author, owner, label, played_at })
    }

    fn take_in(&self, batch: Vec<Result<Arrival, String>>) -> Result<Vec<Outcome>, SessionError> {
        let arrivals = batch.iter().flatten().collect_vec();
        let taken = if arrivals.is_empty() {
            Vec::new()
        } else {
            self.profile.writable()?.import(&arrivals)?
        };
        let mut taken = taken.into_iter();
        let outcome = |arrival| match arrival {
            Ok(Arrival { round, owner, played_at, .. }) => taken.next().map(|taken| {
                let game = round.kind();
                let result = format!("{game}, {}", game.result(&round.summary()));
                Ok(Imported { taken, owner, played_at, result })
            }),
            Err(why) => Some(Err(why)),
        };
        Ok(batch.into_iter().filter_map(outcome).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::session;

    #[test]
    fn a_time_keeps_its_offset_and_takes_one_form() {
        for (text, stored) in [
            ("2026-12-25T09:30:00+01:00", "2026-12-25T09:30:00+01:00"),
            ("2026-12-25 09:30-0330", "2026-12-25T09:30:00-03:30"),
            ("2026-12-25t09:30:00.25z", "2026-12-25T09:30:00+00:00"),
        ] {
            assert_eq!(stored_time(text).as_deref(), Some(stored));
        }
        for text in ["", "2026-12-25", "2026-12-25T09:30", "2026-02-30T09:30Z", "0001-01-01T00:00Z"]
        {
            assert_eq!(stored_time(text), None, "{text}");
        }
    }

    #[test]
    fn too_many_files_are_refused() {
        let refusal = session("").0.archive.import(&vec![PathBuf::new(); 10_001]).unwrap_err();
        assert_eq!(refusal.to_string(), "that is 10001 files; import up to 10000 at a time");
    }
}
