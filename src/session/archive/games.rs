//! Finding, listing and deleting anyone's past games.

use std::path::PathBuf;

use itertools::Itertools;

use crate::engine::text::counted;
use crate::games::GameKind;
use crate::games::review::Detail;
use crate::session::error::{SessionError, refuse};
use crate::session::label::round_label;
use crate::session::profile::Profile;
use crate::session::request::GameRef;
use crate::store::{Filter, GameId, HistoryError, HistoryRow, Mended, SavedRound, replay_file};

/// Games are listed this many at a time, so that a slow reader holds no lock on the history.
const PAGE: usize = 500;

#[derive(Clone)]
pub struct Archive {
    /// The current player's, for `last` and `best`.
    pub(in crate::session) profile: Profile,
    /// Where files to hand in are written.
    pub(in crate::session) folder: PathBuf,
}

fn no_replay(game: &HistoryRow) -> SessionError {
    SessionError::Refused(format!("game {} has been deleted, or has lost its replay", game.id))
}

impl Archive {
    /// A game that is in the history. `last` is the top of [`Self::games`].
    pub fn listed(&self, game: &GameRef) -> Result<HistoryRow, SessionError> {
        self.listed_among(game, None)
    }

    fn listed_among(
        &self,
        game: &GameRef,
        kind: Option<GameKind>,
    ) -> Result<HistoryRow, SessionError> {
        let (history, named) = (&self.profile.history, self.profile.named());
        let (found, missing) = match game {
            GameRef::Id(id) => (
                GameId::try_from(*id).map_or(Ok(None), |id| history.listed(id))?,
                format!(
                    "there is no game {id}; `reckon history` lists them. If that is a seed, play \
                     it with `reckon math --seed {id}`"
                ),
            ),
            GameRef::Last => {
                let what = kind.map_or("game", |kind| kind.about().title).to_lowercase();
                let whose =
                    named.as_ref().map(|player| format!(" for {player}")).unwrap_or_default();
                let last = history.last(Filter { player: named.as_ref(), game: kind })?;
                (last, format!("no {what}s have been saved{whose} yet"))
            }
            GameRef::Best => {
                let player = self.profile.player()?;
                let sets = history.rule_sets(&player)?;
                let set = sets.iter().find(|set| kind.is_none_or(|kind| kind == set.game));
                let best = set.map_or(Ok(None), |set| history.best_game(&player, &set.key))?;
                let missing =
                    format!("{player} has not finished a round yet; --player picks another player");
                (best.map_or(Ok(None), |id| history.listed(id))?, missing)
            }
            GameRef::File(path) => {
                (None, format!("`{}` is not a game's id, `last` or `best`", path.display()))
            }
        };
        found.ok_or(SessionError::Refused(missing))
    }

    /// A game from the history or from a replay file.
    pub fn find(&self, game: &GameRef) -> Result<SavedRound, SessionError> {
        self.find_among(game, None)
    }

    /// As [`Self::find`], but `last` and `best` pass over other games.
    pub(in crate::session) fn find_sprint(
        &self,
        game: &GameRef,
    ) -> Result<SavedRound, SessionError> {
        self.find_among(game, Some(GameKind::Sprint))
    }

    fn find_among(
        &self,
        game: &GameRef,
        kind: Option<GameKind>,
    ) -> Result<SavedRound, SessionError> {
        match game {
            GameRef::File(path) => replay_file::read(path)
                .or_else(|why| refuse(format!("can't replay {}: {why}", path.display()))),
            _ => self.load(&self.listed_among(game, kind)?),
        }
    }

    pub fn load(&self, listed: &HistoryRow) -> Result<SavedRound, SessionError> {
        self.profile.history.load(listed)?.ok_or_else(|| no_replay(listed))
    }

    /// The questions of each of `games`, or why they can't be read.
    pub fn questions_of(
        &self,
        games: &[HistoryRow],
    ) -> Result<Vec<Result<Vec<Detail>, SessionError>>, HistoryError> {
        let found = self.profile.history.questions_of(games)?.into_iter().zip(games);
        let explained = |(questions, game): (Option<Result<_, _>>, _)| match questions {
            Some(questions) => questions.map_err(SessionError::History),
            None => Err(no_replay(game)),
        };
        Ok(found.map(explained).collect())
    }

    /// Deletes a game. Another player's goes only by its id, and only if `--player` named nobody.
    pub fn delete(&self, game: &GameRef) -> Result<HistoryRow, SessionError> {
        let (listed, player) = (self.listed(game)?, self.profile.player()?);
        let is_deliberate = matches!(game, GameRef::Id(_)) && self.profile.named().is_none();
        if !is_deliberate && listed.player.parse().as_ref() != Ok(&player) {
            let HistoryRow { id, player: owner, .. } = listed;
            return refuse(format!(
                "game {id} is {owner}'s, not {player}'s; name them with --player"
            ));
        }
        self.profile.history.delete(listed.id)?;
        Ok(listed)
    }

    /// Makes a new history of what can be read, if it is damaged, and says what it did.
    pub fn mend(&self) -> Result<String, SessionError> {
        let mended = self.profile.history.mend(|round| round_label(&self.profile.config, round))?;
        let Some(Mended { games, without_replay, old_file }) = mended else {
            return Ok("The history is not damaged. Its unused space has been cleared.".into());
        };
        let mut account = format!(
            "The history is mended, with the {} that could be read.",
            counted(games, "game")
        );
        if without_replay > 0 {
            account += &format!(" For {without_replay}, only the result was left.");
        }
        Ok(format!(
            "{account}\nThe damaged file is kept as {}, until you delete it.",
            old_file.display()
        ))
    }

    /// Everyone's games, or those of the player that `--player` named, newest first.
    pub fn games(&self) -> impl Iterator<Item = Result<HistoryRow, HistoryError>> {
        let named = self.profile.named();
        let page = move |newest| {
            self.profile.history.list(Filter { player: named.as_ref(), game: None }, newest, PAGE)
        };
        let first = page(GameId::MAX);
        let pages = std::iter::successors(Some(first), move |last| {
            Some(page(last.as_ref().ok()?.last()?.id - 1))
        });
        pages.flatten_ok()
    }
}
