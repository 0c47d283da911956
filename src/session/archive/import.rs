//! Taking in rounds that were played on another machine, from files or from a race's guests.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;

use itertools::Itertools;

use super::games::Archive;
use crate::class::Roster;
use crate::engine::text::excerpt;
use crate::games::{Player, Round};
use crate::session::error::SessionError;
use crate::session::label::round_label;
use crate::session::time::{RFC_3339, now};
use crate::store::{ImportResult, RoundInfo, SavedRound, hand_in_file};

/// Rounds are stored together, since each write checks the history and waits on the disk. A batch
/// closes at this many rounds or inputs, which keeps memory small and the history's lock short.
const BATCH_ROUNDS: usize = 500;
const BATCH_INPUTS: usize = 100_000;

/// What came of one file.
#[derive(Debug, Default)]
pub struct ImportedFile {
    pub rounds: Vec<ImportedRound>,
    /// Why the file, or each of some of its rounds, was not taken.
    pub refusals: Vec<String>,
}

#[derive(Debug)]
pub struct ImportedRound {
    pub result: ImportResult,
    pub info: RoundInfo,
    /// The game and its result, in words.
    pub description: String,
}

impl ImportedRound {
    fn new(result: ImportResult, round: &Round, info: RoundInfo) -> Self {
        let game = round.kind();
        Self { result, info, description: format!("{game}, {}", game.result(&round.summary())) }
    }
}

/// Rounds that are waiting to be stored.
#[derive(Default)]
struct Batch {
    rounds: Vec<(Round, RoundInfo)>,
    /// For each round, the place of its file among those given.
    files: Vec<usize>,
    inputs: usize,
}

/// `text` as the history writes a time, if it is one, with an offset, since 1970.
fn stored_time(text: &str) -> Option<String> {
    let moment = text.parse().ok().filter(|&moment: &Timestamp| moment >= Timestamp::UNIX_EPOCH)?;
    let offset = Pieces::parse(text).ok()?.to_numeric_offset()?;
    Some(moment.to_zoned_datetime(TimeZone::fixed(offset)).strftime(RFC_3339).to_string())
}

impl Archive {
    /// Files each round under its own player's name, or all under the one that `--player` named.
    /// There is a result for each of `paths`, in order.
    pub fn import(&self, paths: &[PathBuf]) -> Result<Vec<ImportedFile>, SessionError> {
        let history = self.profile.writable()?;
        let roster = history.roster()?;
        let (mut files, mut batch) = (Vec::new(), Batch::default());
        for path in paths {
            let mut file = ImportedFile::default();
            for saved in hand_in_file::read(path).unwrap_or_else(|why| vec![Err(why)]) {
                let saved = saved.map_err(|why| why.to_string());
                match saved.and_then(|saved| self.checked(saved, &roster)) {
                    Err(why) => file.refusals.push(why),
                    // Whoever played with no name at home is not whoever plays with none here.
                    Ok((round, info))
                        if info.player.is_guest() && self.profile.named().is_none() =>
                    {
                        match history.find_copy(&round, &info)?.map(ImportResult::Already) {
                            Some(result) => {
                                file.rounds.push(ImportedRound::new(result, &round, info))
                            }
                            None => file.refusals.push(
                                "it was played as guest; say whose it is with --player NAME".into(),
                            ),
                        }
                    }
                    Ok((round, info)) => {
                        batch.inputs += round.engine.log().len();
                        batch.files.push(files.len());
                        batch.rounds.push((round, info));
                    }
                }
            }
            files.push(file);
            if batch.rounds.len() >= BATCH_ROUNDS || batch.inputs >= BATCH_INPUTS {
                self.store(std::mem::take(&mut batch), &mut files)?;
            }
        }
        self.store(batch, &mut files)?;
        // Their models are renewed now, so that the class's table needn't wait for that.
        let players = files.iter().flat_map(|file| &file.rounds).map(|it| it.info.player.clone());
        self.profile.models(&players.unique_by(|player| player.key()).collect_vec())?;
        Ok(files)
    }

    /// A round from a file as it is to be stored, or why it can't be.
    fn checked(&self, saved: SavedRound, roster: &Roster) -> Result<(Round, RoundInfo), String> {
        let (round, named) = (saved.replay.finished().clone(), self.profile.named());
        if !round.was_played() {
            return Err("it has no answers".into());
        }
        if round.is_set_aside() {
            return Err("it is an unfinished daily".into());
        }
        let played_as = saved.player.parse::<Player>();
        let name = named.map_or_else(|| played_as.clone(), Ok).map_err(|why| {
            format!("its player is `{}`, but {why}; give one with --player", excerpt(&saved.player))
        })?;
        let played_at = stored_time(saved.played_at.trim()).ok_or_else(|| {
            let date = excerpt(&saved.played_at);
            format!("its date, `{date}`, is not a time such as 2026-12-25T09:30:00+01:00")
        })?;
        let info = RoundInfo {
            player: roster.find(&name).cloned().unwrap_or(name),
            played_as: played_as.ok(),
            label: round_label(&self.profile.config, &round),
            played_at,
            ..RoundInfo::default()
        };
        Ok((round, info))
    }

    fn store(&self, batch: Batch, files: &mut [ImportedFile]) -> Result<(), SessionError> {
        if !batch.rounds.is_empty() {
            let results = self.profile.writable()?.import(&batch.rounds)?;
            for (result, (round, info), file) in
                itertools::izip!(results, batch.rounds, batch.files)
            {
                files[file].rounds.push(ImportedRound::new(result, &round, info));
            }
        }
        Ok(())
    }

    /// Files the round of a race's guest, who joined as `played_as`, under the player whom `name`
    /// means. A longer copy of it replaces a shorter, and a failure is noted once.
    pub fn save_guest_round(&self, name: &Player, played_as: &Player, round: &Round) {
        let history = &self.profile.history;
        if self.profile.saving && round.was_played() {
            let saved = history.roster().and_then(|roster| {
                let info = RoundInfo {
                    player: roster.find(name).unwrap_or(name).clone(),
                    played_as: Some(played_as.clone()),
                    label: round_label(&self.profile.config, round),
                    played_at: now(),
                    in_race: true,
                    autosave: None,
                };
                history.import(&[(round.clone(), info)])
            });
            self.profile.notes.tolerate(saved);
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::engine::{Input, Millis};
    use crate::games::{NoRecord, Recording};
    use crate::session::tests::session;
    use crate::session::{HowPlayed, Session};
    use crate::store::replay_file;
    use crate::testing::{round, sprint};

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

    /// A round of two questions that was left after `answers` of them.
    fn played(answers: usize) -> Round {
        let mut round = round(sprint("questions = 2", &["7 * 8", "6 * 6"]));
        for (time, answer) in [(900, "56"), (1700, "36")].into_iter().take(answers) {
            round.engine.input(Millis(time), Input::line(answer));
        }
        round.leave(Millis(2000));
        round
    }

    fn saved(session: &Session) -> Vec<(String, usize, Option<NoRecord>)> {
        let games = session.archive.games().map(Result::unwrap);
        games.map(|game| (game.player, game.summary.answers, game.no_record)).collect_vec()
    }

    #[test]
    fn a_guests_round_is_their_own_and_counts_once_by_race_and_by_file() {
        let (session, folder) = session("");
        let [ada, typed] = ["Ada", "Adda"].map(|name| name.parse::<Player>().unwrap());
        for answers in [1, 2, 1] {
            session.archive.save_guest_round(&ada, &typed, &played(answers));
        }
        let (path, replay) = (folder.path().join("a"), Recording::of(&played(2)).replay().unwrap());
        let played_at = "2020-01-01T09:30:00+01:00".into();
        replay_file::write(&path, &SavedRound { player: "Adda".into(), played_at, replay })
            .unwrap();
        session.archive.import(&[path]).unwrap();
        assert_eq!(saved(&session), [("Ada".into(), 2, Some(NoRecord::Imported))]);
        assert!(session.profile.high_scores(&played(2).game().rules()).unwrap().is_empty());
        session.players.switch_to(ada);
        assert!(session.profile.overview().last_played.is_some());
    }

    #[test]
    fn a_guest_on_the_hosts_own_machine_keeps_their_own_copy_whichever_is_saved_first() {
        let (session, _folder) = session("");
        let (ada, round) = ("Ada".parse::<Player>().unwrap(), played(2));
        session.players.switch_to(ada.clone());
        session.archive.save_guest_round(&ada, &ada, &round);
        let autosave = session.profile.autosave(&round, HowPlayed { piped: false, in_race: true });
        session.profile.save_round(&round, autosave);
        session.archive.save_guest_round(&ada, &ada, &round);
        assert_eq!(saved(&session), [("Ada".into(), 2, None)]);
    }
}
