//! Saving rounds as a file to give to someone: homework, or one round to watch or race.

use std::io;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;

use super::games::Archive;
use crate::class::Since;
use crate::engine::text::counted;
use crate::files::{self, explain};
use crate::games::{NoRecord, Recording, Round};
use crate::session::error::{SessionError, refuse};
use crate::session::time::{now, today};
use crate::store::{SaveResult, SavedRound, hand_in_file, replay_file};

/// A name that is taken gets a number, up to this.
const LAST_NUMBER: usize = 99;

/// `reckon-Ada-2026-12-25-093000`. Only letters and digits are taken from the player and the date,
/// so neither can name a folder, a device or a hidden file.
fn file_stem(player: &str, played_at: &str) -> String {
    const TO_THE_SECOND: usize = "2026-12-25T09:30:00".len();
    let time: String = played_at.chars().take(TO_THE_SECOND).filter(|&c| c != ':').collect();
    let name = player.split(|c: char| !c.is_alphanumeric());
    let parts = name.chain(time.split(|c: char| !c.is_ascii_digit()));
    std::iter::once("reckon").chain(parts.filter(|part| !part.is_empty())).join("-")
}

impl Archive {
    /// Writes the current player's rounds `since` a day to `path`, or else to a new file that is named
    /// after them, and says what it did.
    pub fn hand_in_since(&self, since: Since, path: Option<&Path>) -> Result<String, SessionError> {
        let (history, player) = (&self.profile.history, self.profile.player()?);
        let first_day = since.first_day(today()).or_else(refuse)?;
        let mut rows = history.games_since(&player, first_day)?;
        // The file would hold the answer of a daily that is set aside.
        rows.retain(|row| row.no_record != Some(NoRecord::Unfinished));
        if rows.is_empty() {
            return refuse(format!("{player} has played no rounds since {first_day}"));
        }
        let mut count = 0;
        // One round at a time, so that they are never all in memory.
        let rounds = rows.iter().filter_map(|row| match self.load(row) {
            Ok(round) => {
                count += 1;
                Some(round)
            }
            Err(why) => {
                self.profile.notes.add(format!("Game {} is left out: {why}.", row.id));
                None
            }
        });
        let text = hand_in_file::text(rounds).or_else(|why| {
            refuse(format!("that is too much for one file, as {why}; hand in fewer days"))
        })?;
        let written = match path {
            Some(path) => files::write_unless_taken(path, &text).map(|()| path.to_owned()),
            None => self.write_file(&file_stem(&player.to_string(), &today().to_string()), &text),
        };
        let path =
            written.or_else(|why| refuse(format!("can't write the file: {}", explain(&why))))?;
        if player.is_guest() {
            self.profile
                .notes
                .add("The file has no name in it, so tell your teacher whose it is.".into());
        }
        Ok(format!(
            "Saved {} since {first_day} to hand in: {}",
            counted(count, "round"),
            path.display()
        ))
    }

    /// Writes the current player's `round`, which may have been `saved`, as a replay file.
    pub fn hand_in_own(&self, round: &Round, saved: Option<SaveResult>) {
        // The file must agree with the history, if an import is to know the game again.
        let row = saved.and_then(|saved| self.profile.history.listed(saved.id).ok()?);
        let (player, played_at) = match row {
            Some(row) => (row.player, row.played_at),
            None => (self.profile.known_player().unwrap_or_default().to_string(), now()),
        };
        match Recording::of(round).replay() {
            Ok(replay) => self.hand_in(&SavedRound { player, played_at, replay }),
            Err(why) => self.profile.notes.add(format!("Can't save that round: {why}.")),
        }
    }

    /// Writes `saved` as a replay file, and notes where it went or why it didn't.
    pub fn hand_in(&self, saved: &SavedRound) {
        let stem = file_stem(&saved.player, &saved.played_at);
        let written = replay_file::text(saved).and_then(|text| self.write_file(&stem, &text));
        self.profile.notes.add(match written {
            Ok(path) => format!("Saved this round as {}", path.display()),
            Err(why) => format!("Can't save a file in the current folder: {}.", explain(&why)),
        });
    }

    fn write_file(&self, stem: &str, text: &str) -> io::Result<PathBuf> {
        let folder = path::absolute(&self.folder)?;
        let paths = (1..=LAST_NUMBER).map(|number| match number {
            1 => folder.join(format!("{stem}.json")),
            _ => folder.join(format!("{stem}-{number}.json")),
        });
        files::write_first_free(paths, text)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::engine::{Input, Millis};
    use crate::session::tests::session;
    use crate::testing::{round, sprint};

    const TIME: &str = "2026-12-25T09:30:00+01:00";

    #[test]
    fn neither_a_name_nor_a_date_steers_the_path() {
        for (player, played_at, stem) in [
            ("Zoë O'Neil", TIME, "reckon-Zoë-O-Neil-2026-12-25-093000"),
            ("../../.ssh/x", TIME, "reckon-ssh-x-2026-12-25-093000"),
            (r"C:\con", "/../1", "reckon-C-con-1"),
            ("..", "", "reckon"),
        ] {
            assert_eq!(file_stem(player, played_at), stem);
        }
    }

    #[test]
    fn a_taken_name_gets_a_number_and_one_round_gets_one_file() {
        let (session, folder) = session("");
        let path = |end| folder.path().join(format!("reckon-Ada-2026-12-25-093000{end}.json"));
        let mut round = round(sprint("questions = 1", &["7 * 8"]));
        round.engine.input(Millis(900), Input::line("56"));
        fs::write(path(""), "").unwrap();
        fs::write(path("-2"), "notes").unwrap();
        for _ in 0..2 {
            let replay = Recording::of(&round).replay().unwrap();
            session.archive.hand_in(&SavedRound {
                player: "Ada".into(),
                played_at: TIME.into(),
                replay,
            });
            assert_eq!(
                session.profile.notes.take(),
                [format!("Saved this round as {}", path("-3").display())]
            );
        }
        assert_eq!(["", "-2"].map(|end| fs::read_to_string(path(end)).unwrap()), ["", "notes"]);
        assert_eq!(replay_file::read(&path("-3")).unwrap().played_at, TIME);
    }
}
