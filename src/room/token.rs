//! The token that gets a guest their seat back.
//!
//! It is kept in a file, so that it outlives a program that dies. The file is locked while its
//! program runs, so two players of one name on one computer never share a seat.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

use super::code::Secret;
use crate::files::make_private;
use crate::games::Player;

/// No room stays open this long.
const STALE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SeatToken([u8; 16]);

impl fmt::Display for SeatToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl SeatToken {
    pub fn random() -> io::Result<Self> {
        let mut bytes = [0; 16];
        SysRng.try_fill_bytes(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self(bytes))
    }

    /// The token that `player` had in the room with this `secret`, or else a new one. It is this
    /// program's until the file is dropped.
    pub fn claim(folder: &Path, secret: Secret, player: &Player) -> io::Result<(Self, File)> {
        make_private(folder)?;
        remove_stale(folder)?;
        let mut copy = 0_u32;
        loop {
            // The name is hashed so that none is left on the disk once a player is removed.
            let mut name = DefaultHasher::new();
            (secret, player.key(), copy).hash(&mut name);
            let path = folder.join(format!("{:016x}", name.finish()));
            let mut file =
                File::options().read(true).write(true).create(true).truncate(false).open(path)?;
            match file.try_lock() {
                Ok(()) => return Ok((Self::read_or_make(&mut file)?, file)),
                Err(TryLockError::WouldBlock) => copy += 1,
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }

    fn read_or_make(file: &mut File) -> io::Result<Self> {
        let mut token = Self::random()?;
        if file.metadata()?.len() == token.0.len() as u64 {
            file.read_exact(&mut token.0)?;
        } else {
            file.set_len(0)?;
            file.write_all(&token.0)?;
            file.sync_all()?;
        }
        Ok(token)
    }
}

fn remove_stale(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        let written = entry.metadata().and_then(|metadata| metadata.modified());
        if written.is_ok_and(|written| written.elapsed().is_ok_and(|age| age > STALE)) {
            fs::remove_file(entry.path()).ok();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_token_goes_to_the_next_program_with_that_room_and_name_and_to_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let claim = |secret, name: &str| {
            SeatToken::claim(folder.path(), Secret::new(secret), &name.parse().unwrap()).unwrap()
        };
        let (first, held) = claim(1, "Ada");
        assert_ne!(claim(1, "Ada").0, first);
        held.unlock().unwrap();
        assert!(claim(2, "Ada").0 != first && claim(1, "Bea").0 != first);
        assert_eq!(claim(1, "ADA").0, first);
        held.set_modified(SystemTime::now() - 2 * STALE).unwrap();
        assert_ne!(claim(1, "Ada").0, first);
    }
}
