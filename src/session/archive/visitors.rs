//! Keeping the rounds of a race's guests.

use super::games::Archive;
use crate::games::{Player, Round};
use crate::session::label::round_label;
use crate::session::time::now;
use crate::store::RoundInfo;

impl Archive {
    /// Saves a guest's finished `round` under their name, apart from any player of that name here.
    /// A round with no answer is not kept, and a failure is noted once.
    pub fn keep_visitor(&self, player: &Player, round: &Round) {
        if self.profile.saving && round.was_played() {
            let label = &round_label(&self.profile.config, round);
            let filing = RoundInfo { player, label, played_at: &now() };
            self.profile.notes.tolerate(self.profile.history.keep_visitor(round, filing));
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::config::Config;
    use crate::engine::{Input, Millis};
    use crate::session::tests::session;
    use crate::session::{GameRef, Session};
    use crate::store::History;
    use crate::testing::{round, sprint};

    fn played() -> Round {
        let mut round = round(sprint("questions = 1", &["7 * 8"]));
        round.engine.input(Millis(900), Input::line("56"));
        round
    }

    fn names(session: &Session) -> Vec<String> {
        session.archive.games().map(|listed| listed.unwrap().player).collect_vec()
    }

    #[test]
    fn a_visitor_is_never_the_player_of_that_name() {
        let ((session, _folder), ada) = (session(""), "Ada".parse::<Player>().unwrap());
        session.archive.keep_visitor(&ada, &played());
        assert_eq!(session.players.all(), [Player::default()]);
        session.players.switch_to(ada.clone());
        let stats = session.profile.statistics(None).unwrap();
        assert_eq!((stats.sets.len(), stats.known.tallies.overall.asked), (0, 0));
        assert!(!session.profile.overview().has_played);
        assert!(session.profile.high_scores(&played().game().rules()).unwrap().is_empty());
        assert!(
            session.archive.listed(&GameRef::Last).is_err()
                && session.archive.listed(&GameRef::Best).is_err()
        );

        let own = session.profile.save(&played(), false).unwrap();
        assert_eq!(own.standing.no_record(), None);
        session.archive.keep_visitor(&ada, &played());
        assert_eq!(session.archive.listed(&GameRef::Last).unwrap().id, own.id);

        let bea = "Bea".parse::<Player>().unwrap();
        session.players.rename(&ada, bea.clone()).unwrap();
        assert_eq!(names(&session), ["Ada", "Bea", "Ada"]);
        session.players.remove(&bea).unwrap();
        session.players.remove(&ada).unwrap();
        assert_eq!(names(&session), ["Ada", "Ada"]);
        assert_eq!(session.archive.find(&GameRef::Id(1)).unwrap().player, "Ada");
        assert!(session.archive.delete(&GameRef::Id(1)).unwrap().is_visitors());
    }

    #[test]
    fn no_save_keeps_nothing_and_a_failure_is_noted_once() {
        let (saving, _folder) = session("");
        let not_saving =
            Session::new(Config::default(), saving.profile.history.clone(), None, false);
        not_saving.archive.keep_visitor(&Player::default(), &played());
        assert!(names(&saving).is_empty());

        let homeless = Session::new(Config::default(), History::in_folder(None), None, true);
        (0..2).for_each(|_| homeless.archive.keep_visitor(&Player::default(), &played()));
        assert_eq!(homeless.profile.notes.take().len(), 1);
    }
}
