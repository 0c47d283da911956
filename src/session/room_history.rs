//! The host's history, as a room uses it. Whatever may wait on the disk is a job, done in order.

use std::collections::HashMap;
use std::io;

use super::archive::Archive;
use super::jobs::{Jobs, Later};
use super::profile::{Autosave, HowPlayed, Profile, SAVE_PATIENCE};
use crate::games::race::{RaceFormat, RacePace, SeatId};
use crate::games::{Player, Round};
use crate::store::Arrival;

/// A guest's round, kept in a file as the host's own is, so that it outlives a killed host or a
/// locked history.
pub struct GuestAutosave {
    profile: Profile,
    autosave: Autosave,
}

impl GuestAutosave {
    pub fn update(&mut self, round: &Round) {
        self.autosave.update(round);
    }

    pub fn rename(&self, name: Player) {
        self.profile.set_player(name);
    }
}

pub struct RoomHistory {
    host: Profile,
    jobs: Jobs,
    /// How the history stood when the player in each seat came by their name.
    arrivals: HashMap<SeatId, Later<Option<Arrival>>>,
}

impl RoomHistory {
    pub fn start(archive: &Archive) -> io::Result<Self> {
        let host = archive.profile.waiting(Jobs::PATIENCE);
        Ok(Self { jobs: Jobs::start(host.clone(), || ())?, host, arrivals: HashMap::new() })
    }

    /// Starts keeping the round of a guest who joined as `own_name`, and is called `name` here.
    pub fn autosave(
        &self,
        name: &Player,
        own_name: &Player,
        round: &Round,
        in_race: bool,
    ) -> GuestAutosave {
        let mut profile = self.host.of_player(name.clone());
        profile.played_as = Some(own_name.clone());
        let autosave = profile.autosave(round, HowPlayed { piped: false, in_race });
        GuestAutosave { profile, autosave }
    }

    pub fn save(&mut self, GuestAutosave { profile, mut autosave }: GuestAutosave, round: Round) {
        // The job may have to wait, and the file must not.
        autosave.stop(&round);
        self.jobs.store(move |_| profile.save_round(&round, autosave));
    }

    pub fn discard(&mut self, guest: GuestAutosave) {
        self.jobs.store(move |_| guest.autosave.discard());
    }

    /// Calls `then`, on another thread, with the best that `name` has made in `format`.
    pub fn pace(
        &self,
        name: &Player,
        format: RaceFormat,
        then: impl FnOnce(Option<RacePace>) + Send + 'static,
    ) {
        let profile = self.host.of_player(name.clone());
        self.jobs.run(move |_| then(profile.pace(&format)));
    }

    /// Whatever is saved under `name` from now on was played in `seat`. What was saved before may be
    /// the work of the name's true owner, who has signed out.
    pub fn note_arrival(&mut self, seat: SeatId, name: &Player) {
        let (jobs, name) = (&self.jobs, name.clone());
        self.arrivals
            .entry(seat)
            .or_insert_with(|| jobs.run(move |host| host.history.arrival(&name).ok()));
    }

    /// Gives `new` the rounds that were played in `seat` as `old`. A guest's are filed under
    /// whomever their name means, and anyone else's under the name as it stands.
    pub fn move_rounds(&mut self, seat: SeatId, old: &Player, new: &Player, is_guest: bool) {
        let Some(arrival) = self.arrivals.remove(&seat) else { return };
        let names = [old.clone(), new.clone()];
        let next = self.jobs.store(move |host| {
            if !host.saving {
                return None;
            }
            let arrival = arrival.get()?.as_ref()?;
            let roster = host.notes.tolerate(host.history.roster());
            let [old, new] = names.map(|name| match roster.find(&name) {
                Some(known) if is_guest => known.clone(),
                _ => name,
            });
            host.notes.tolerate(host.history.move_rounds(&old, &new, arrival).map(Some))
        });
        self.arrivals.insert(seat, next);
    }

    /// Waits a while for what is still to be saved. The rest stays in its files.
    pub fn finish(&self) {
        if !self.jobs.has_stored_all(SAVE_PATIENCE) {
            let why = "The history is locked, so a later launch will save the guests' rounds.";
            self.host.notes.add(why.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::engine::{Input, Millis};
    use crate::games::{NoRecord, Recording};
    use crate::session::Session;
    use crate::session::tests::session;
    use crate::store::{SavedRound, replay_file};
    use crate::testing::{round, sprint};

    /// A round of two questions that was left after `answers` of them.
    fn played(answers: usize) -> Round {
        let mut round = round(sprint("questions = 2", &["7 * 8", "6 * 6"]));
        for (time, answer) in [(900, "56"), (1700, "36")].into_iter().take(answers) {
            round.engine.input(Millis(time), Input::line(answer));
        }
        round.leave(Millis(2000));
        round
    }

    fn save_guest_round(session: &Session, name: &Player, own_name: &Player, round: &Round) {
        let mut room = RoomHistory::start(&session.archive).unwrap();
        room.save(room.autosave(name, own_name, round, true), round.clone());
        room.finish();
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
            save_guest_round(&session, &ada, &typed, &played(answers));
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
        save_guest_round(&session, &ada, &ada, &round);
        let autosave = session.profile.autosave(&round, HowPlayed { piped: false, in_race: true });
        session.profile.save_round(&round, autosave);
        save_guest_round(&session, &ada, &ada, &round);
        assert_eq!(saved(&session), [("Ada".into(), 2, None)]);
    }
}
