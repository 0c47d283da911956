//! Taking in handed-in files, and deciding whose each round is.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;

use super::games::Archive;
use crate::class::{Member, Roster};
use crate::engine::text::excerpt;
use crate::games::Player;
use crate::session::error::{SessionError, refuse};
use crate::session::label::round_label;
use crate::session::time::RFC_3339;
use crate::store::hand_in_file::RoundsFile;
use crate::store::{FiledRound, HistoryFault, HomeworkImport, RoundInfo, SavedRound};

/// A file's report names this many causes of refusal, or this many players, at most.
const MOST_NAMED: usize = 3;

/// What came of one file.
#[derive(Debug, Default)]
pub struct ImportedFile {
    pub rounds: Vec<ImportedRound>,
    /// How many of its rounds were not taken, or 1 if it couldn't be read.
    pub refused: usize,
    /// The first few causes of that.
    pub causes: Vec<String>,
}

impl ImportedFile {
    fn unreadable(why: impl ToString) -> Self {
        Self { rounds: Vec::new(), refused: 1, causes: vec![why.to_string()] }
    }

    fn refuse(&mut self, why: String) {
        self.refused += 1;
        if self.causes.len() < MOST_NAMED && !self.causes.contains(&why) {
            self.causes.push(why);
        }
    }
}

#[derive(Debug)]
pub struct ImportedRound {
    pub filed: FiledRound,
    /// Who had it until `--player` moved it.
    pub moved_from: Option<Player>,
    /// The name in the file, if it is one that a player may have.
    pub played_as: Option<Player>,
    pub played_at: String,
    /// The game and its result, in words.
    pub description: String,
}

/// `text` as the history writes a time, if it is one, with an offset, since 1970.
fn stored_time(text: &str) -> Option<String> {
    let moment = text.parse().ok().filter(|&moment: &Timestamp| moment >= Timestamp::UNIX_EPOCH)?;
    let offset = Pieces::parse(text).ok()?.to_numeric_offset()?;
    Some(moment.to_zoned_datetime(TimeZone::fixed(offset)).strftime(RFC_3339).to_string())
}

/// Whom the names in files mean.
struct Names<'a> {
    meanings: HashMap<String, Vec<&'a Member>>,
    /// The player that `--player` named.
    named: Option<Player>,
}

impl Names<'_> {
    fn candidates(&self, name: &Player) -> &[&Member] {
        self.meanings.get(&name.key()).map_or(&[], Vec::as_slice)
    }

    /// The player who has `name`, or else the only one whose full or former name it is.
    fn find(&self, name: &Player) -> Player {
        let members = self.candidates(name).iter().map(|&member| member.clone()).collect();
        Roster { members }.find(name).unwrap_or(name).clone()
    }

    /// Whom a round that was played as `name` is for, or why that can't be told.
    fn owner(&self, name: &Player) -> Result<Player, String> {
        let candidates = self.candidates(name);
        match &self.named {
            // The file would go to whoever was once called that anyway, so the flag must mean the
            // name itself: this is how a player gets their rounds back after a wrong merge.
            Some(named) if named == name && !candidates.iter().any(|it| it.has_name(name)) => {
                Ok(named.clone())
            }
            Some(named) => Ok(self.find(named)),
            // Whoever played with no name at home is not whoever plays with none here.
            None if name.is_guest() => {
                Err("it was played as guest; say whose it is with --player NAME".into())
            }
            None if candidates.len() > 1 => {
                let who = candidates.iter().take(MOST_NAMED).map(|it| it.described()).join(" or ");
                let others = if candidates.len() > MOST_NAMED { " or another" } else { "" };
                Err(format!(
                    "it was played as {name}, who could be {who}{others}; say which with --player NAME"
                ))
            }
            None => Ok(self.find(name)),
        }
    }

    /// Whose rounds `files` hold, going by who has them here, or else by the name in each.
    fn people(&self, files: &[ImportedFile]) -> Vec<Player> {
        let mut people = Vec::new();
        for file in files {
            let by_name =
                file.rounds.iter().into_group_map_by(|it| it.played_as.as_ref().map(Player::key));
            for rounds in by_name.values() {
                let (name, owner) =
                    (rounds[0].played_as.clone().unwrap_or_default(), &rounds[0].filed.player);
                let holders = rounds.iter().filter_map(|it| it.moved_from.clone()).collect_vec();
                let may_be_owner = self.candidates(&name).iter().any(|it| it.name == *owner);
                if !holders.is_empty() {
                    people.extend(holders);
                } else if may_be_owner
                    || name.is_guest()
                    || rounds.iter().any(|it| it.filed.was_here)
                {
                    people.push(owner.clone());
                } else {
                    people.push(self.find(&name));
                }
            }
        }
        people.into_iter().sorted_by_cached_key(Player::key).dedup().collect()
    }
}

impl Archive {
    /// Files each round under its own player's name, or all under the one that `--player` named,
    /// which moves those that are here already. There is a result for each of `paths`, in order.
    /// If it fails, nothing has been imported.
    pub fn import(&self, paths: &[PathBuf]) -> Result<Vec<ImportedFile>, SessionError> {
        let history = self.profile.writable()?;
        let roster = history.roster()?;
        let names = Names { meanings: roster.by_possible_name(), named: self.profile.named() };
        let imported = history.import_homework(|import| {
            let files: Vec<_> =
                paths.iter().map(|path| self.import_file(import, &names, path)).try_collect()?;
            if let Some(named) = &names.named
                && let people @ [_, _, ..] = &names.people(&files)[..]
            {
                import.cancel()?;
                let others = if people.len() > MOST_NAMED { " and others" } else { "" };
                return Ok(refuse(format!(
                    "nothing was imported, since --player would give {named} the rounds of several \
                     players ({}{others}); import one player's files at a time",
                    people.iter().take(MOST_NAMED).join(", "),
                )));
            }
            Ok(Ok(files))
        });
        let files = imported??;
        // Their models are renewed now, so that the class's table needn't wait for that.
        let players = files.iter().flat_map(|file| &file.rounds).map(|it| it.filed.player.clone());
        let _ = self.profile.models(&players.unique_by(Player::key).collect_vec());
        Ok(files)
    }

    /// Each round is stored before the next is read, which keeps memory small.
    fn import_file(
        &self,
        import: &HomeworkImport,
        names: &Names,
        path: &Path,
    ) -> Result<ImportedFile, HistoryFault> {
        let file = match RoundsFile::read(path) {
            Ok(file) => file,
            Err(why) => return Ok(ImportedFile::unreadable(why)),
        };
        let rounds = match file.rounds() {
            Ok(rounds) => rounds,
            Err(why) => return Ok(ImportedFile::unreadable(why)),
        };
        let mut imported = ImportedFile::default();
        for saved in rounds {
            let taken = match saved {
                Ok(saved) => self.take(import, names, &saved)?,
                Err(why) => Err(why.to_string()),
            };
            match taken {
                Ok(round) => imported.rounds.push(round),
                Err(why) => imported.refuse(why),
            }
        }
        Ok(imported)
    }

    /// Files one round, or says why it can't.
    fn take(
        &self,
        import: &HomeworkImport,
        names: &Names,
        saved: &SavedRound,
    ) -> Result<Result<ImportedRound, String>, HistoryFault> {
        let round = saved.replay.finished();
        let (played_as, played_at) = match checked(saved, names.named.is_some()) {
            Ok(checked) => checked,
            Err(why) => return Ok(Err(why)),
        };
        let name = played_as.clone().unwrap_or_default();
        let owner = names.owner(&name);
        let info = RoundInfo {
            player: owner.clone().unwrap_or(name),
            played_as,
            label: round_label(&self.profile.config, round),
            played_at,
            ..RoundInfo::default()
        };
        let mut filed = match (import.find(round, &info)?, owner) {
            (Some(filed), _) => filed,
            (None, Ok(_)) => import.add(round, &info)?,
            (None, Err(why)) => return Ok(Err(why)),
        };
        let mut moved_from = None;
        if names.named.is_some() && filed.player != info.player {
            import.give(filed.id, &info.player, info.played_as.as_ref())?;
            moved_from = Some(std::mem::replace(&mut filed.player, info.player));
        }
        let game = round.kind();
        let description = format!("{game}, {}", game.result(&round.summary()));
        let RoundInfo { played_as, played_at, .. } = info;
        Ok(Ok(ImportedRound { filed, moved_from, played_as, played_at, description }))
    }
}

/// The name and the time of a round that may be stored. If `--player` has named its owner, its own
/// name may be one that no player can have.
fn checked(saved: &SavedRound, has_named_owner: bool) -> Result<(Option<Player>, String), String> {
    let (round, name, played_at) = (saved.replay.finished(), &saved.player, &saved.played_at);
    if !round.was_played() {
        return Err("it has no answers".into());
    }
    if round.is_set_aside() {
        return Err("it is an unfinished daily".into());
    }
    let played_as = name.parse::<Player>();
    if !has_named_owner && let Err(why) = &played_as {
        return Err(format!(
            "its player is `{}`, but {why}; give one with --player",
            excerpt(name)
        ));
    }
    let played_at = stored_time(played_at.trim()).ok_or_else(|| {
        let date = excerpt(played_at);
        format!("its date, `{date}`, is not a time such as 2026-12-25T09:30:00+01:00")
    })?;
    Ok((played_as.ok(), played_at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_keeps_its_offset_and_takes_one_form() {
        for (text, stored) in [
            ("2026-12-25T09:30:00+01:00", "2026-12-25T09:30:00+01:00"),
            ("2026-12-25 09:30-0330", "2026-12-25T09:30:00-03:30"),
            ("2026-12-25t09:30:00.25z", "2026-12-25T09:30:00+00:00"),
        ] {
            assert_eq!(stored_time(text).as_deref(), Some(stored));
        }
        for text in ["", "2026-12-25", "2026-12-25T09:30", "2026-02-30T09:30Z", "0001-01-01T00:00Z"]
        {
            assert_eq!(stored_time(text), None, "{text}");
        }
    }
}
