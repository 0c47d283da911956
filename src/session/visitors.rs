//! Keeping the rounds of a race's guests.

use super::state::{Session, now};
use crate::games::{Player, Round};
use crate::store::RoundInfo;

impl Session {
    /// Saves a guest's finished `round` under their name, apart from any player of that name here.
    /// As with [`Self::save`], a round with no answer is not kept, and a failure is noted once.
    pub fn keep_visitor(&self, player: &Player, round: &Round) {
        if self.saving && round.was_played() {
            let label = &self.label(&round.game().rules(), &round.origin);
            let filing = RoundInfo { player, label, played_at: &now() };
            self.tolerate(self.history.keep_visitor(round, filing));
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
    use crate::session::{GameRef, today};
    use crate::store::History;
    use crate::testing::{round, sprint};

    fn played() -> Round {
        let mut round = round(sprint("questions = 1", &["7 * 8"]));
        round.engine.input(Millis(900), Input::line("56"));
        round
    }

    fn names(session: &Session) -> Vec<String> {
        session.games().map(|listed| listed.unwrap().player).collect_vec()
    }

    #[test]
    fn a_visitor_is_never_the_player_of_that_name() {
        let ((session, _folder), ada) = (session(""), "Ada".parse::<Player>().unwrap());
        session.keep_visitor(&ada, &played());
        assert_eq!(session.players(), [Player::default()]);
        session.switch_player(ada.clone());
        let stats = session.statistics(None).unwrap();
        assert_eq!((stats.sets.len(), stats.known.tallies.overall.asked), (0, 0));
        assert!(!session.profile(today()).has_played);
        assert!(session.high_scores(&played().game().rules()).unwrap().is_empty());
        assert!(session.listed(&GameRef::Last).is_err() && session.listed(&GameRef::Best).is_err());

        let own = session.save(&played(), "", false).unwrap();
        assert_eq!(own.standing.no_record(), None);
        session.keep_visitor(&ada, &played());
        assert_eq!(session.listed(&GameRef::Last).unwrap().id, own.id);

        let bea = "Bea".parse::<Player>().unwrap();
        session.rename_player(&ada, bea.clone()).unwrap();
        assert_eq!(names(&session), ["Ada", "Bea", "Ada"]);
        session.remove_player(&bea).unwrap();
        session.remove_player(&ada).unwrap();
        assert_eq!(names(&session), ["Ada", "Ada"]);
        assert_eq!(session.find(&GameRef::Id(1)).unwrap().player, "Ada");
        assert!(session.delete(&GameRef::Id(1)).unwrap().is_visitors());
    }

    #[test]
    fn no_save_keeps_nothing_and_a_failure_is_noted_once() {
        let (saving, _folder) = session("");
        let not_saving = Session::new(Config::default(), saving.history.clone(), None, false);
        not_saving.keep_visitor(&Player::default(), &played());
        assert!(names(&saving).is_empty());

        let homeless = Session::new(Config::default(), History::in_folder(None), None, true);
        (0..2).for_each(|_| homeless.keep_visitor(&Player::default(), &played()));
        assert_eq!(homeless.take_notes().len(), 1);
    }
}
