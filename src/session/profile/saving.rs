//! Saving a round: to its autosave file while it is in play, and to the history when it stops.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::record::Profile;
use crate::engine::text::counted;
use crate::engine::{Millis, Timed};
use crate::games::{NoRecord, RecordEligibility, Recording, Records, Round, Standing};
use crate::session::label::round_label;
use crate::session::time::now;
use crate::store::{AutosaveFile, HistoryError, ImportResult, RoundInfo, SaveResult, UnsavedRound};

/// How long a finished round waits for a locked history, once the player is waiting too.
pub const SAVE_PATIENCE: Duration = Duration::from_secs(10);

/// The least time between two writes of an autosave file, and so the most play that a kill costs.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(5);

/// A launch waits only this long for a locked history. Its rounds can wait for the next.
const RECOVERY_PATIENCE: Duration = Duration::from_millis(500);

/// What the history must know of a round that its recording doesn't say.
#[derive(Clone, Copy, Default)]
pub struct HowPlayed {
    /// Whether the answers come from a pipe.
    pub piped: bool,
    pub in_race: bool,
}

/// What has happened in a round since the last was sent.
struct RoundChange {
    inputs: Vec<Timed>,
    /// The game's clock.
    now: Millis,
}

/// Keeps one round in a file while it is played. A thread plays its own copy of the round from the
/// inputs and writes that, so a key costs the caller one message, however long the round is.
#[derive(Default)]
pub struct Autosave {
    how_played: HowPlayed,
    /// `None` once play has stopped.
    changes: Option<Sender<RoundChange>>,
    inputs_sent: usize,
    writer: Option<JoinHandle<AutosaveFile>>,
    id: Option<String>,
}

impl Autosave {
    /// Call it whenever `round` may have changed.
    pub fn update(&mut self, round: &Round) {
        if round.engine.log().len() > self.inputs_sent {
            self.send(round);
        }
    }

    /// Has `round` written at once, as it was when play stopped.
    pub fn stop(&mut self, round: &Round) {
        self.send(round);
        self.changes = None;
    }

    fn send(&mut self, round: &Round) {
        let log = round.engine.log();
        let inputs = log.get(self.inputs_sent..).unwrap_or_default().to_vec();
        self.inputs_sent = log.len();
        if let Some(changes) = &self.changes {
            // The thread ends early only by a panic, which ends the program too.
            let _ = changes.send(RoundChange { inputs, now: round.engine.now() });
        }
    }

    /// Removes the file of a round that is not to be saved.
    pub fn discard(self) {
        if let Some(file) = self.into_file() {
            file.remove();
        }
    }

    /// Waits for the last write.
    fn into_file(mut self) -> Option<AutosaveFile> {
        self.changes = None;
        self.writer?.join().ok()
    }
}

/// Plays `changes` into `round` until they end, and calls `write` at most once in each `interval`.
fn follow(
    mut round: Round,
    changes: &Receiver<RoundChange>,
    interval: Duration,
    mut write: impl FnMut(Round),
) {
    // The copy is given times from here, since a daily that was set aside doesn't start at zero.
    let start = round.engine.now();
    round.engine.carry_on();
    let apply = |round: &mut Round, RoundChange { inputs, now }| {
        for Timed { at, input } in inputs {
            round.engine.update(at - start, Some(input));
        }
        round.engine.update(now - start, None);
    };
    let mut next_write = Instant::now();
    while let Ok(change) = changes.recv() {
        apply(&mut round, change);
        while let Some(wait) = next_write.checked_duration_since(Instant::now())
            && let Ok(change) = changes.recv_timeout(wait)
        {
            apply(&mut round, change);
        }
        if round.was_played() {
            let mut stopped = round.clone();
            stopped.leave(Millis::ZERO);
            write(stopped);
            next_write = Instant::now() + interval;
        }
    }
}

impl Profile {
    /// Starts keeping `round`. It doesn't wait on the disk.
    pub fn autosave(&self, round: &Round, how_played: HowPlayed) -> Autosave {
        static STARTED: AtomicUsize = AtomicUsize::new(0);
        let (time, number) =
            (Timestamp::now().as_millisecond(), STARTED.fetch_add(1, Ordering::Relaxed));
        let id = format!("{time}-{}-{number}", std::process::id());
        let (Some(mut file), true) = (self.history.autosave_file(id.clone()), self.saving) else {
            return Autosave { how_played, ..Autosave::default() };
        };
        let (sender, changes) = mpsc::channel();
        let (profile, copy) = (self.clone(), round.clone());
        let writer = thread::Builder::new().spawn(move || {
            follow(copy, &changes, AUTOSAVE_INTERVAL, |round| {
                // If the disk can't be written, saving the round will say so.
                let _ = file.write(&profile.unsaved(&round, how_played));
            });
            file
        });
        Autosave {
            how_played,
            changes: Some(sender),
            inputs_sent: round.engine.log().len(),
            writer: writer.ok(),
            id: Some(id),
        }
    }

    fn unsaved(&self, round: &Round, HowPlayed { piped, in_race }: HowPlayed) -> UnsavedRound {
        UnsavedRound {
            player: self.known_player(),
            played_as: self.played_as.clone(),
            label: round_label(&self.config, round),
            played_at: now(),
            piped,
            in_race,
            recording: Recording::of(round),
        }
    }

    /// Every ending comes through here, ahead of any output, which might fail. `None` if the round
    /// had no answers, saving is off, or saving failed. In that case its autosave file stays.
    pub fn save_round(&self, round: &Round, mut autosave: Autosave) -> Option<SaveResult> {
        if round.engine.is_full() {
            self.notes.add("The round was ended at the limit of a million inputs.".into());
        }
        if !self.saving || !round.was_played() {
            return None;
        }
        autosave.stop(round);
        let (HowPlayed { piped, in_race }, played_at) = (autosave.how_played, now());
        let saved = self.player().and_then(|player| {
            let (label, autosave) = (round_label(&self.config, round), autosave.id.clone());
            let played_as = self.played_as.clone();
            let info = RoundInfo { player, played_as, label, played_at, in_race, autosave };
            self.store(round, &info, piped)
        });
        let saved = self.notes.tolerate(saved.map(Some));
        match autosave.into_file() {
            Some(file) if saved.is_some() => file.remove(),
            Some(file) if file.exists() => {
                self.notes.add("The round is kept, and a later launch will save it.".into());
            }
            _ => {}
        }
        saved
    }

    /// Saves a round that had no autosave.
    #[cfg(test)]
    pub fn save(&self, round: &Round, piped: bool) -> Option<SaveResult> {
        let how_played = HowPlayed { piped, in_race: false };
        self.save_round(round, Autosave { how_played, ..Autosave::default() })
    }

    fn store(
        &self,
        round: &Round,
        info: &RoundInfo,
        piped: bool,
    ) -> Result<SaveResult, HistoryError> {
        if info.played_as.is_some() {
            return self.store_for_guest(round, info);
        }
        self.history.save(round, info, |records: Records, familiarity| {
            let eligibility = RecordEligibility::of(round, familiarity, piped);
            records.judge(&round.summary(), round.origin.mode, eligibility)
        })
    }

    /// Files a guest's round under the player whom their name means. A longer copy of it replaces
    /// a shorter, and it sets no record.
    fn store_for_guest(&self, round: &Round, info: &RoundInfo) -> Result<SaveResult, HistoryError> {
        let player = self.history.roster()?.find(&info.player).unwrap_or(&info.player).clone();
        let imported =
            self.history.import(&[(round.clone(), RoundInfo { player, ..info.clone() })])?;
        let (ImportResult::Added(id) | ImportResult::Already(id)) = imported[0];
        Ok(SaveResult { id, standing: Standing::Barred(NoRecord::Imported) })
    }

    /// Saves the rounds that earlier runs left in autosave files, whoever played them. If the
    /// history can't take them yet, they stay, and whatever next uses it will say why.
    pub fn recover_rounds(&self) {
        let (profile, mut recovered) = (self.waiting(RECOVERY_PATIENCE), 0);
        for file in self.history.autosaves_left_behind() {
            match profile.recover(&file) {
                Ok(true) => recovered += 1,
                Ok(false) if file.exists() => continue,
                Ok(false) => {}
                Err(_) => break,
            }
            file.remove();
        }
        if recovered > 0 {
            self.notes.add(format!("Saved {} left from last time.", counted(recovered, "round")));
        }
    }

    /// False if the file can't be read.
    fn recover(&self, file: &AutosaveFile) -> Result<bool, HistoryError> {
        let Some(unsaved) = file.read() else { return Ok(false) };
        let UnsavedRound { player, played_as, label, played_at, piped, in_race, recording } =
            unsaved;
        let Ok(replay) = recording.replay() else { return Ok(false) };
        // With no name it was played by whoever was chosen last, whatever `--player` says now.
        let player = match player {
            Some(player) => player,
            None => self.history.find_player(None)?.unwrap_or_default().0,
        };
        let autosave = Some(file.id().into());
        let info = RoundInfo { player, played_as, label, played_at, in_race, autosave };
        self.store(replay.finished(), &info, piped).map(|_| true)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use itertools::Itertools;

    use super::*;
    use crate::engine::{Ending, Input};
    use crate::games::GameKind;
    use crate::session::Session;
    use crate::session::tests::{request, session};
    use crate::testing::{round, sprint};

    fn three_questions() -> Round {
        round(sprint("questions = 3", &["1 + 1", "2 + 2", "3 + 3"]))
    }

    fn answer(round: &mut Round, autosave: &mut Autosave, second: u32, text: &str) {
        round.engine.update(Millis::from_seconds(second), Some(Input::line(text)));
        autosave.update(round);
    }

    /// Plays `answers`, and gives the round and the file that a kill would then leave.
    fn killed(session: &Session, in_race: bool, answers: &[&str]) -> (Round, AutosaveFile) {
        let mut round = three_questions();
        let mut autosave = session.profile.autosave(&round, HowPlayed { piped: false, in_race });
        for (second, text) in (1..).zip(answers) {
            answer(&mut round, &mut autosave, second, text);
        }
        (round, autosave.into_file().unwrap())
    }

    fn saved(session: &Session) -> Vec<(usize, Option<NoRecord>)> {
        let games = session.archive.games().map(Result::unwrap);
        games.map(|game| (game.summary.answers, game.no_record)).collect_vec()
    }

    #[test]
    fn a_round_is_taken_in_once_and_never_while_its_owner_lives() {
        let (session, folder) = session("");
        let (_, file) = killed(&session, false, &["2", "4"]);
        session.profile.recover_rounds();
        assert_eq!(saved(&session), []);

        let path = folder.path().join(format!("autosave/{}.json", file.id()));
        let bytes = fs::read(&path).unwrap();
        drop(file);
        session.profile.recover_rounds();
        assert_eq!(session.profile.notes.take(), ["Saved 1 round left from last time."]);
        // As if a power cut had undone the removal of the file.
        fs::write(&path, bytes).unwrap();
        session.profile.recover_rounds();
        assert_eq!(saved(&session), [(2, Some(NoRecord::Abandoned))]);
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 0);
    }

    #[test]
    fn a_finished_round_still_sets_its_record_and_a_file_that_cannot_be_read_is_left() {
        let (session, folder) = session("");
        drop(killed(&session, false, &["2", "4", "6"]));
        let damaged = folder.path().join("autosave/0.json");
        fs::write(&damaged, "{").unwrap();
        session.profile.recover_rounds();
        assert_eq!((saved(&session), damaged.exists()), (vec![(3, None)], true));
    }

    #[test]
    fn a_race_that_is_carried_on_after_two_kills_is_saved_once() {
        let (session, _folder) = session("");
        for answers in [&["2"][..], &["2", "4"]] {
            let (round, _) = killed(&session, true, answers);
            session.profile.recover_rounds();
            let stored = session.profile.latest_race(round.origin.seed).unwrap();
            assert!(stored.engine.log().starts_with(round.engine.log()));
        }
        let mut round = three_questions();
        let mut autosave =
            session.profile.autosave(&round, HowPlayed { piped: false, in_race: true });
        for (at, text) in (1..).zip(["2", "4", "6"]) {
            answer(&mut round, &mut autosave, at, text);
        }
        session.profile.save_round(&round, autosave).unwrap();
        assert_eq!(saved(&session), [(3, None)]);
    }

    #[test]
    fn the_last_answer_is_written_even_if_no_key_follows_it() {
        let (sender, changes) = mpsc::channel();
        let (written, writes) = mpsc::channel();
        let interval = Duration::from_millis(50);
        thread::spawn(move || {
            follow(three_questions(), &changes, interval, |it| _ = written.send(it))
        });
        let mut autosave = Autosave { changes: Some(sender), ..Autosave::default() };
        let mut round = three_questions();
        for (second, text) in [(1, "2"), (2, "4")] {
            answer(&mut round, &mut autosave, second, text);
            let summary = writes.recv().unwrap().summary();
            assert_eq!((summary.answers, summary.ending), (second as usize, Ending::Abandoned));
        }
    }

    #[test]
    fn a_daily_that_was_carried_on_and_killed_is_set_aside_with_its_new_guess() {
        let (session, _folder) = session("");
        let mut request = request(GameKind::Word, None, "");
        request.daily = true;
        let plan = session.profile.plan(&request).unwrap();
        for (guesses, guess) in (1..).zip(["banks", "trips"]) {
            let mut round = session.profile.start(&plan).unwrap();
            let mut autosave = session.profile.autosave(&round, HowPlayed::default());
            answer(&mut round, &mut autosave, 3, guess);
            drop(autosave.into_file());
            session.profile.recover_rounds();
            assert_eq!(saved(&session), [(guesses, Some(NoRecord::Unfinished))]);
        }
        let game = session.archive.games().next().unwrap().unwrap();
        assert_eq!(game.summary.elapsed, Millis(6000));
    }
}
