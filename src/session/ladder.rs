//! A player's climb, worked out from the history, and the rounds that add to it.

use std::path::Path;

use super::error::{SessionError, refuse};
use super::plan::{Launch, Plan, fresh_seed};
use super::state::Session;
use crate::config::ladder;
use crate::engine::{Seed, Summary};
use crate::games::Deal;
use crate::games::ladder::{Climb, Ladder, Stage};
use crate::store::HistoryError;

impl Session {
    /// The player's climb of the ladder in `file`, or else of the built-in one.
    pub fn climb(&self, file: Option<&Path>) -> Result<Climb, SessionError> {
        let ladder = read(file)?;
        let best = self.best_rounds(&ladder)?;
        Ok(Climb::new(ladder, &best))
    }

    /// As [`Self::climb`], but a history that can't be read is noted, and counts as empty.
    pub fn climb_to_play(&self, file: Option<&Path>) -> Result<Climb, SessionError> {
        let ladder = read(file)?;
        let best = self.tolerate(self.best_rounds(&ladder));
        Ok(Climb::new(ladder, &best))
    }

    fn best_rounds(&self, ladder: &Ladder) -> Result<Vec<Option<Summary>>, HistoryError> {
        self.history.best_rounds(&self.player()?, &ladder.stages)
    }

    /// A round of `stage`, open or not. Neither the history nor the config file has a say in it.
    pub fn launch_stage(&self, stage: &Stage, seed: Option<Seed>) -> Result<Launch, SessionError> {
        let rules = stage.rules.clone();
        let plan = Plan { rules, preset: None, drill: false, stage: Some(stage.clone().into()) };
        let launch = self.deal(plan, Deal::seeded(seed.unwrap_or_else(fresh_seed)), None)?;
        Ok(Launch { drawn: seed.is_none(), ..launch })
    }
}

fn read(file: Option<&Path>) -> Result<Ladder, SessionError> {
    ladder::read(file).or_else(|why| refuse(why.to_string()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::engine::{Input, Millis, Seed};
    use crate::games::ladder::tests::{play, stage};
    use crate::games::ladder::{Climb, Stage};
    use crate::games::{Recording, Round};
    use crate::session::tests::session;
    use crate::session::{GameRef, Launch, Session};
    use crate::testing::{changes, seeded};

    fn finish(session: &Session, launch: &Launch, think_seconds: u32, skips: usize) -> Round {
        let round = play(launch.round.clone(), Millis::from_seconds(think_seconds), skips);
        session.save(&round, &launch.label, true).unwrap();
        round
    }

    fn win(session: &Session, stage: &Stage, think_seconds: u32) -> Round {
        finish(session, &session.launch_stage(stage, None).unwrap(), think_seconds, 0)
    }

    fn stars(session: &Session) -> usize {
        session.climb(None).unwrap().rank().stars
    }

    #[test]
    fn stars_are_the_players_own_and_go_with_a_deleted_game() {
        let (session, _folder) = session("");
        assert_eq!(session.climb(None).unwrap().rank().to_string(), "Cadet ★ 0");
        for think in [20, 1, 5] {
            win(&session, &stage("first-sums"), think);
        }
        assert_eq!(stars(&session), 3);
        session.delete(&GameRef::Id(2)).unwrap();
        assert_eq!(stars(&session), 2);
        session.switch_player("Zap".parse().unwrap());
        assert_eq!(stars(&session), 0);
    }

    #[test]
    fn a_stage_ignores_the_config_file_and_is_played_again_as_itself() {
        let (session, _folder) = session("[math]\nmax = 99\nseconds = 5\nseed = 1");
        let stage = stage("first-sums");
        let first = session.launch_stage(&stage, Some(Seed(9))).unwrap();
        assert_eq!((first.round.game().rules(), first.drawn), (stage.rules, false));
        finish(&session, &session.again(&first.plan).unwrap(), 1, 0);
        assert_eq!(stars(&session), 3);
    }

    #[test]
    fn other_rules_a_ghost_and_practice_earn_no_stars() {
        let (session, _folder) = session("");
        let stage = stage("first-sums");
        let easier = stage.rules.clone().with(&changes("max = 4")).unwrap();
        win(&session, &Stage { rules: easier, ..stage.clone() }, 1);
        let launch = session.launch_stage(&stage, None).unwrap();
        let skipped = finish(&session, &launch, 1, 10);
        finish(&session, &session.rematch(&skipped, &launch.plan).unwrap(), 1, 0);
        finish(&session, &session.practise(&skipped).unwrap(), 1, 0);
        assert_eq!(stars(&session), 0);
    }

    #[test]
    fn a_storm_stage_is_saved_with_its_stars_and_replays() {
        let (session, _folder) = session("");
        let round = win(&session, &stage("tables-storm"), 1);
        assert_eq!(stars(&session), 3);
        let past = session.find(&GameRef::Last).unwrap();
        assert_eq!(Recording::of(past.replay.finished()), Recording::of(&round));
    }

    #[test]
    fn a_climb_can_go_to_another_thread() {
        let (session, _folder) = session("");
        let climb = std::thread::spawn(move || std::sync::Arc::new(session.climb(None).unwrap()));
        assert_eq!(climb.join().unwrap().worlds().count(), 11);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

        #[test]
        fn the_history_gives_the_climb_that_its_rounds_add_up_to(
            rounds in prop::collection::vec((1..9_u32, 0..5_usize, any::<bool>()), 1..6),
        ) {
            let ((session, _folder), stage) = (session(""), stage("first-sums"));
            let mut expected: Climb = session.climb(None).unwrap();
            for (think, skips, pauses) in rounds {
                let mut launch = session.launch_stage(&stage, Some(Seed(1))).unwrap();
                for input in [Input::Pause, Input::Resume].into_iter().filter(|_| pauses) {
                    launch.round.engine.input(Millis::ZERO, input);
                }
                expected = expected.after(&stage, &finish(&session, &launch, think, skips).summary());
            }
            prop_assert!(session.climb(None).unwrap() == expected);
        }
    }
}
