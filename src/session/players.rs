//! Who plays on this computer.

use super::error::{SessionError, refuse};
use super::profile::Profile;
use crate::class::{ClassName, Enrolment, ListedPupil, Member, Roster};
use crate::games::Player;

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

    pub fn merge(&self, from: &Player, into: &Player) -> Result<(), SessionError> {
        if from == into {
            return refuse(format!("{from} and {into} are one player already"));
        }
        self.0.writable()?.merge(from, into)?;
        self.follow(from, into);
        Ok(())
    }

    pub fn remove(&self, player: &Player) -> Result<(), SessionError> {
        self.0.writable()?.remove(player)?;
        self.follow(player, &Player::default());
        Ok(())
    }

    /// If `old` was playing, `new` is now.
    fn follow(&self, old: &Player, new: &Player) {
        if self.0.known_player().as_ref() == Some(old) {
            self.0.set_player(new.clone());
        }
    }
}
