//! The player's climb of a ladder, worked out from the history.

use super::record::Profile;
use crate::games::ladder::{Climb, Ladder};
use crate::games::{GameKind, Preset};
use crate::store::HistoryError;

impl Profile {
    pub fn climb(&self, ladder: Ladder) -> Result<Climb, HistoryError> {
        let history = self.history.stage_histories(&self.player()?, &ladder.stages)?;
        let climb = Climb::new(ladder, &history).with_stars_of(&self.course_keeping_stars()?);
        Ok(climb.choosing_tables(self.has_chosen_tables()).counting(&self.all_format_stars()))
    }

    /// As [`Self::climb`], but a history that can't be read is noted, and counts as empty.
    pub fn climb_to_play(&self, ladder: Ladder) -> Climb {
        let read = self.read_or_default(|_| self.climb(ladder.clone()).map(Some));
        read.unwrap_or_else(|| Climb::new(ladder, &[]).choosing_tables(self.has_chosen_tables()))
    }

    pub(super) fn has_chosen_tables(&self) -> bool {
        self.preferences().presets.get(&GameKind::OF_PRESETS).is_some_and(|it| it == Preset::TABLES)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::engine::{Input, Millis, Seed};
    use crate::games::ladder::tests::{play, stage};
    use crate::games::ladder::{Climb, Stage};
    use crate::games::{Recording, Round};
    use crate::session::tests::session;
    use crate::session::{GameRef, Plan, Session, read_ladder};
    use crate::testing::{changes, seeded};

    fn finish(session: &Session, plan: &Plan, think_seconds: u32, skips: usize) -> Round {
        let round =
            play(session.profile.start(plan).unwrap(), Millis::from_seconds(think_seconds), skips);
        session.profile.save(&round, true).unwrap();
        round
    }

    fn win(session: &Session, stage: &Stage, think_seconds: u32) -> Round {
        finish(session, &Plan::of_stage(stage, None), think_seconds, 0)
    }

    fn stars(session: &Session) -> usize {
        session.profile.climb(read_ladder(None).unwrap()).unwrap().rank().stars
    }

    #[test]
    fn stars_are_the_players_own_and_go_with_a_deleted_game() {
        let (session, _folder) = session("");
        assert_eq!(
            session.profile.climb(read_ladder(None).unwrap()).unwrap().rank().to_string(),
            "Cadet ★ 0"
        );
        for think in [20, 1, 5] {
            win(&session, &stage("first-sums"), think);
        }
        assert_eq!(stars(&session), 3);
        session.archive.delete(&GameRef::Id(2)).unwrap();
        assert_eq!(stars(&session), 2);
        session.players.switch_to("Zap".parse().unwrap());
        assert_eq!(stars(&session), 0);
    }

    #[test]
    fn a_stage_ignores_the_config_file_and_is_played_again_as_itself() {
        let (session, _folder) = session("[math]\nmax = 99\nseconds = 5\nseed = 1");
        let stage = stage("first-sums");
        let first = Plan::of_stage(&stage, Some(Seed(9)));
        let round = session.profile.start(&first).unwrap();
        assert_eq!((round.game().rules(), round.origin.seed), (stage.rules, Seed(9)));
        finish(&session, &first.again(), 1, 0);
        assert_eq!(stars(&session), 3);
    }

    #[test]
    fn other_rules_a_ghost_and_practice_earn_only_the_star_for_secure_skills() {
        let (session, _folder) = session("");
        let stage = stage("first-sums");
        let easier = stage.rules.clone().with(&changes("max = 4")).unwrap();
        win(&session, &Stage { rules: easier, ..stage.clone() }, 1);
        let plan = Plan::of_stage(&stage, None);
        let skipped = finish(&session, &plan, 1, 10);
        finish(&session, &plan.rematch(&skipped, "Ada").unwrap(), 1, 0);
        finish(&session, &Plan::practice(&skipped).unwrap(), 1, 0);
        assert_eq!(stars(&session), 1);
    }

    #[test]
    fn a_storm_stage_is_saved_with_its_stars_and_replays() {
        let (session, _folder) = session("");
        let round = win(&session, &stage("tables-storm"), 1);
        assert_eq!(stars(&session), 3);
        let past = session.archive.find(&GameRef::Last).unwrap();
        assert_eq!(Recording::of(past.replay.finished()), Recording::of(&round));
    }

    #[test]
    fn a_climb_can_go_to_another_thread() {
        let (session, _folder) = session("");
        let climb = std::thread::spawn(move || {
            std::sync::Arc::new(session.profile.climb(read_ladder(None).unwrap()).unwrap())
        });
        assert_eq!(climb.join().unwrap().worlds().count(), 11);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

        #[test]
        fn the_history_gives_the_climb_that_its_rounds_add_up_to(
            rounds in prop::collection::vec((1..9_u32, 0..5_usize, any::<bool>()), 1..6),
        ) {
            let ((session, _folder), stage) = (session(""), stage("first-sums"));
            let mut expected: Climb = session.profile.climb(read_ladder(None).unwrap()).unwrap();
            for (think, skips, pauses) in rounds {
                let mut round = session.profile.start(&Plan::of_stage(&stage, Some(Seed(1)))).unwrap();
                if pauses { round.engine.input(Millis::ZERO, Input::Pause); round.engine.input(Millis::ZERO, Input::Resume); }
                let round = play(round, Millis::from_seconds(think), skips);
                session.profile.save(&round, true).unwrap();
                expected = expected.after(&stage, &round.summary());
            }
            prop_assert!(session.profile.climb(read_ladder(None).unwrap()).unwrap() == expected);
        }
    }
}
