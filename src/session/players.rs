//! Who plays on this computer.

use itertools::Itertools;

use super::error::{SessionError, refuse};
use super::profile::Profile;
use crate::class::{ClassName, Enrolment, ListedPupil, Member, Roster};
use crate::engine::text::counted;
use crate::games::Player;
use crate::store::{UndoResult, Undone};

/// It holds the current player's profile, which follows a switch, a renaming, a merge or a removal.
#[derive(Clone)]
pub struct PlayerList(pub(super) Profile);

impl PlayerList {
    /// Everyone who has a record here, or only those in `class`.
    pub fn roster(&self, class: Option<&ClassName>) -> Result<Roster, SessionError> {
        self.0.history.roster()?.narrowed(class).or_else(refuse)
    }

    /// Everyone who has a record here, and whoever is playing now. A failure is only noted.
    pub fn all(&self) -> Roster {
        let Profile { notes, history, .. } = &self.0;
        let mut roster = notes.tolerate(history.roster());
        let current = notes.tolerate(self.0.player());
        if roster.member(&current).is_none() {
            roster.members.insert(0, Member::named(current));
        }
        roster
    }

    /// The player called `name`. A name that nobody has is refused, with the likeliest one.
    pub fn member(&self, name: &Player) -> Result<Member, SessionError> {
        let roster = self.roster(None)?;
        let likeliest = roster.find(name).or_else(|| roster.suggest(name).first().copied());
        match (roster.member(name), likeliest) {
            (Some(member), _) => Ok(member.clone()),
            (None, Some(meant)) => {
                refuse(format!("there is no player called {name}; did you mean {meant}?"))
            }
            (None, None) => {
                refuse(format!("there is no player called {name}; `reckon players` lists them"))
            }
        }
    }

    pub fn switch_to(&self, player: Player) {
        let Profile { notes, history, saving, .. } = &self.0;
        if *saving {
            notes.tolerate(history.choose_player(&player));
        }
        let stored = notes.tolerate(history.find_player(Some(&player)));
        self.0.set_player(stored.map_or(player, |(stored, _)| stored));
    }

    /// Says of each of `names` whether they are new. All of them are put in any `class`.
    pub fn add(
        &self,
        names: &[Player],
        class: Option<&ClassName>,
    ) -> Result<Vec<bool>, SessionError> {
        Ok(self.0.writable()?.add_players(names, class)?)
    }

    /// Adds everyone on a class list who is not here already.
    pub fn enrol(
        &self,
        pupils: &[ListedPupil],
        may_move: bool,
    ) -> Result<Vec<Enrolment>, SessionError> {
        Ok(self.0.writable()?.enrol(pupils, may_move)?)
    }

    pub fn rename(&self, player: &Player, name: &Player) -> Result<(), SessionError> {
        if !self.0.writable()?.rename(player, name)? {
            return refuse(format!(
                "there is a player called {name} already; if they are one person, merge them"
            ));
        }
        self.follow(player, name);
        Ok(())
    }

    /// Gives how many games `into` then has.
    pub fn merge(&self, from: &Player, into: &Player) -> Result<usize, SessionError> {
        if from == into {
            return refuse(format!("{from} and {into} are one player already"));
        }
        let games = self.0.writable()?.merge(from, into)?;
        self.follow(from, into);
        Ok(games)
    }

    /// Puts the whole of the class `from` in `to`, and says what it did.
    pub fn move_class(&self, from: &ClassName, to: &ClassName) -> Result<String, SessionError> {
        let everyone = self.roster(None)?;
        let there = everyone.members.iter().filter(|it| it.class.as_ref() == Some(to)).count();
        let pupils = counted(everyone.narrowed(Some(from)).or_else(refuse)?.members.len(), "pupil");
        self.0.writable()?.move_class(from, to)?;
        Ok(match there {
            1.. if from != to => {
                format!("Moved {pupils} from {from} to {to}, which had {there} already.")
            }
            _ => format!("Moved {pupils} from {from} to {to}."),
        })
    }

    /// Removes `players` for good. Gives a warning if they are gone, but something of them may be left.
    pub fn remove(&self, players: &[Player]) -> Result<Option<String>, SessionError> {
        let history = self.0.writable()?;
        history.remove(players)?;
        for player in players {
            self.follow(player, &Player::default());
        }
        let mut left = Vec::new();
        if let Err(why) = history.compact() {
            left.push(format!(
                "traces may be left in unused parts of the file, since {why}. \
                 `reckon history --mend` will then clear them"
            ));
        }
        for file in history.damaged_files() {
            left.push(format!("they may still be in {}, until you delete it", file.display()));
        }
        Ok((!left.is_empty()).then(|| format!("the removal is done, but {}", left.join("; and "))))
    }

    /// What [`Self::undo`] would take back, such as `the merge of Bob into Ada`.
    pub fn last_change(&self) -> Option<String> {
        self.0.notes.tolerate(self.0.history.last_change()).map(|change| change.to_string())
    }

    /// Takes back the last change, and says what it did.
    pub fn undo(&self) -> Result<String, SessionError> {
        let undone = match self.0.writable()?.undo()? {
            UndoResult::Undone(undone) => undone,
            UndoResult::NothingToUndo => {
                return refuse(
                    "there is nothing to undo. Only the last merge, renaming, move or import can be \
                     taken back, and not once someone has been removed",
                );
            }
            UndoResult::NameTaken(name) => {
                return refuse(format!(
                    "another pupil is called {name} now, so nothing was changed; use `reckon players rename`"
                ));
            }
        };
        if let Some((now, before)) = &undone.renamed {
            self.follow(now, before);
        }
        for player in &undone.removed_players {
            self.follow(player, &Player::default());
        }
        Ok(account_of(&undone))
    }

    /// If `old` was playing, `new` is now.
    fn follow(&self, old: &Player, new: &Player) {
        if self.0.known_player().as_ref() == Some(old) {
            self.0.set_player(new.clone());
        }
    }
}

/// `Undid the merge of Bob into Ada: 7 games given back.`
fn account_of(undone: &Undone) -> String {
    let counts = [
        (undone.returned_games, "game", "given back"),
        (undone.removed_games, "game", "removed"),
        (undone.removed_players.len(), "player", "removed"),
        (undone.joined_games, "later game", "under the old name joined to theirs"),
    ];
    let mut parts = Vec::new();
    for (count, noun, fate) in counts {
        if count > 0 {
            parts.push(format!("{} {fate}", counted(count, noun)));
        }
    }
    let mut account = match parts.is_empty() {
        true => format!("Undid {}.", undone.change),
        false => format!("Undid {}: {}.", undone.change, parts.join(", ")),
    };
    if !undone.kept_players.is_empty() {
        account +=
            &format!(" Kept, for having played since: {}.", undone.kept_players.iter().join(", "));
    }
    account
}
