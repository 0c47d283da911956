//! Finding a past game by what a player calls it.

use std::convert::Infallible;
use std::path::PathBuf;
use std::str::FromStr;

use itertools::Itertools;

use super::{Arcade, Error};
use crate::game::Game;
use crate::history::{Entry, GameId, Past, Player, replay_file};

/// Games are listed this many at a time, so that a slow reader holds no lock on the history.
const PAGE: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum GameRef {
    Id(u64),
    Last,
    /// The record under the rules last played.
    Best,
    File(PathBuf),
}

impl FromStr for GameRef {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match text.trim().to_lowercase().as_str() {
            "last" => Self::Last,
            "best" => Self::Best,
            other => other.parse().map_or_else(|_| Self::File(text.into()), Self::Id),
        })
    }
}

impl Arcade {
    /// A game that is in the history. `last` is the top of [`Self::games`].
    pub fn entry(&self, game: &GameRef) -> Result<Entry, Error> {
        self.entry_among(game, &Game::ALL)
    }

    fn entry_among(&self, game: &GameRef, kinds: &[Game]) -> Result<Entry, Error> {
        let what = if kinds == [Game::Math] { "sprint" } else { "game" };
        let (id, missing) = match game {
            GameRef::Id(id) => (
                GameId::try_from(*id).ok(),
                format!(
                    "there is no game {id}; `reckon history` lists them. If that is a seed, play \
                     it with `reckon math --seed {id}`"
                ),
            ),
            GameRef::Last => {
                let whose =
                    self.named.as_ref().map(|player| format!(" for {player}")).unwrap_or_default();
                let last = self
                    .games()
                    .filter_ok(|entry| kinds.contains(&entry.game))
                    .next()
                    .transpose()?;
                (last.map(|entry| entry.id), format!("no {what}s have been saved{whose} yet"))
            }
            GameRef::Best => {
                let sets = self.history.rule_sets(self.player())?;
                let best = sets
                    .iter()
                    .find(|set| kinds.contains(&set.game))
                    .map(|set| self.history.best_game(self.player(), &set.key));
                (
                    best.transpose()?.flatten(),
                    format!(
                        "{} has not finished a round yet; --player picks another player",
                        self.player()
                    ),
                )
            }
            GameRef::File(path) => {
                (None, format!("`{}` is not a game's id, `last` or `best`", path.display()))
            }
        };
        id.map(|id| self.history.entry(id)).transpose()?.flatten().ok_or(Error::Refused(missing))
    }

    /// A game from the history or from a replay file.
    pub fn find(&self, game: &GameRef) -> Result<Past, Error> {
        self.find_among(game, &Game::ALL)
    }

    /// `last` and `best` pass over games that are not of these `kinds`.
    pub(super) fn find_among(&self, game: &GameRef, kinds: &[Game]) -> Result<Past, Error> {
        match game {
            GameRef::File(path) => replay_file::read(path)
                .map_err(|why| Error::Refused(format!("can't replay {}: {why}", path.display()))),
            _ => self.load(&self.entry_among(game, kinds)?),
        }
    }

    pub fn load(&self, entry: &Entry) -> Result<Past, Error> {
        let deleted = || Error::Refused(format!("game {} has been deleted", entry.id));
        self.history.load(entry)?.ok_or_else(deleted)
    }

    /// Deletes a game. Another player's goes only by its id, and only if `--player` named nobody.
    pub fn delete(&self, game: &GameRef) -> Result<Entry, Error> {
        let (entry, player) = (self.entry(game)?, self.player());
        let is_deliberate = matches!(game, GameRef::Id(_)) && self.named.is_none();
        if !is_deliberate && entry.player.parse().ok().as_ref() != Some(player) {
            let Entry { id, player: owner, .. } = entry;
            return Err(Error::Refused(format!(
                "game {id} is {owner}'s, not {player}'s; name them with --player"
            )));
        }
        self.history.delete(entry.id)?;
        Ok(entry)
    }

    /// The next page of the current player's games, newest first, after those in `listed`.
    pub fn more_games(&self, listed: &[Entry]) -> Result<Vec<Entry>, Error> {
        self.page(Some(self.player()), listed)
    }

    fn page(&self, player: Option<&Player>, after: &[Entry]) -> Result<Vec<Entry>, Error> {
        Ok(self.history.list(
            player,
            after.last().map_or(GameId::MAX, |entry| entry.id - 1),
            PAGE,
        )?)
    }

    /// Everyone's games, or those of the player that `--player` named, newest first.
    pub fn games(&self) -> impl Iterator<Item = Result<Entry, Error>> {
        let pages = std::iter::successors(Some(self.page(self.named.as_ref(), &[])), |last| {
            let last = last.as_ref().ok().filter(|page| !page.is_empty())?;
            Some(self.page(self.named.as_ref(), last))
        });
        pages.flatten_ok()
    }
}
