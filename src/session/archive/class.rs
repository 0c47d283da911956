//! Gathering a class: its table, its reports and its worksheets.

use itertools::{Itertools, izip};

use super::games::Archive;
use crate::class::{Class, ClassName, Period, Pupil, Since};
use crate::coach::PlayerModel;
use crate::games::ladder::{Stage, StageHistory};
use crate::games::{Player, StarMarks};
use crate::session::error::{SessionError, refuse};
use crate::session::profile::{PlayerProgress, Statistics};
use crate::session::request::read_ladder;
use crate::session::time::today;
use crate::store::in_shares;

impl Archive {
    /// Everyone in `class`, or on this computer. `guest` is nobody, unless rounds were played so.
    fn pupils(&self, class: Option<&ClassName>) -> Result<Vec<Player>, SessionError> {
        let roster = self.profile.history.roster()?.narrowed(class).or_else(refuse)?;
        let members = roster.members.into_iter();
        Ok(members.filter(|it| it.games > 0 || !it.name.is_guest()).map(|it| it.name).collect())
    }

    pub fn classes(&self) -> Result<Vec<ClassName>, SessionError> {
        Ok(self.profile.history.roster()?.classes())
    }

    /// A row for each pupil, whether or not they have played.
    pub fn class(
        &self,
        name: Option<&ClassName>,
        since: Option<Since>,
    ) -> Result<Class, SessionError> {
        self.class_of(self.pupils(name)?, name, since)
    }

    /// The player's own row, with no other.
    pub fn class_of_one(&self, since: Option<Since>) -> Result<Class, SessionError> {
        self.class_of(vec![self.profile.player()?], None, since)
    }

    fn class_of(
        &self,
        players: Vec<Player>,
        name: Option<&ClassName>,
        since: Option<Since>,
    ) -> Result<Class, SessionError> {
        let (history, today) = (&self.profile.history, today());
        let period = match since {
            Some(since) => Period::starting(since.first_day(today).or_else(refuse)?, today),
            None => Period::all_time(history.last_day_played(today)?.unwrap_or(today)),
        };
        let stages = read_ladder(None)?.stages;
        let mut activities = history.activities(&period)?;
        let climbs = history.stage_histories_of(&players, &stages)?;
        let models = self.profile.models(&players)?;
        let formats = StarMarks::all();
        let scores = history.best_scores(&players, &formats, None)?;
        let mut rows = Vec::new();
        for (player, climb, scores, model) in izip!(players, climbs, scores, &models) {
            let by_score: usize =
                formats.iter().zip(scores).map(|(marks, best)| marks.stars(best)).sum();
            let activity = activities.remove(&player.key()).unwrap_or_default();
            rows.push((player, activity, stars(&stages, &climb, model) + by_score, model));
        }
        // Ranking each pupil's answers is the slow part.
        let pupils = in_shares(&rows, |share| {
            let rows = share.iter().cloned();
            rows.map(|(name, played, stars, model)| Pupil::new(name, played, stars, model, &period))
                .collect_vec()
        });
        Ok(Class::new(name.cloned(), period, pupils.into_iter().flatten().collect(), &models))
    }

    pub fn progress(&self, class: &Class) -> Result<Vec<PlayerProgress>, SessionError> {
        let ladder = read_ladder(None)?;
        let of = |pupil: &Pupil| self.profile.progress(&pupil.name, ladder.clone());
        Ok(class.pupils.iter().map(of).try_collect()?)
    }

    /// Anyone's statistics, under the rules that they last played.
    pub fn statistics_of(&self, player: &Player) -> Result<Statistics, SessionError> {
        Ok(Statistics { is_own: false, ..self.profile.gather(player, None, |_| true)? })
    }

    /// Everyone with a name in `class`, or on this computer, with the model of them.
    pub(in crate::session) fn models(
        &self,
        class: Option<&ClassName>,
    ) -> Result<Vec<(Player, PlayerModel)>, SessionError> {
        let named = self.pupils(class)?.into_iter().filter(|it| !it.is_guest()).collect_vec();
        let models = self.profile.models(&named)?;
        Ok(named.into_iter().zip(models).collect())
    }
}

/// The model may show stars that are not stored yet.
fn stars(stages: &[Stage], climb: &[StageHistory], model: &PlayerModel) -> usize {
    let secure = model.course().secure_stages();
    let stars = |(stage, history): (&Stage, &StageHistory)| {
        history.stars(stage).max(secure.contains(stage.id.word()).into())
    };
    stages.iter().zip(climb).map(stars).sum()
}
