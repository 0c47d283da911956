//! Taking in the rounds of a race's guests.

use super::games::Archive;
use crate::games::{Player, Round};
use crate::session::label::round_label;
use crate::session::time::now;
use crate::store::RoundInfo;

impl Archive {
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
