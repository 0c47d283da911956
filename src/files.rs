//! Where a player's files are, and reading one as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

const MIB: u64 = 1 << 20;
const FOLDER: &str = "reckon";

/// Reckon's own folder among the user's settings, if the user has a home.
pub fn config_folder() -> Option<PathBuf> {
    etcetera::choose_base_strategy().ok().map(|base| base.config_dir().join(FOLDER))
}

pub fn data_folder() -> Option<PathBuf> {
    etcetera::choose_base_strategy().ok().map(|base| base.data_dir().join(FOLDER))
}

/// The most that a kind of file may hold.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub mib: u64,
}

impl Limit {
    pub fn check(self, bytes: u64) -> io::Result<()> {
        if bytes <= self.mib * MIB {
            return Ok(());
        }
        let message = format!("it is larger than the limit of {} MiB", self.mib);
        Err(io::Error::new(io::ErrorKind::FileTooLarge, message))
    }
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. Bytes that are neither become U+FFFD.
pub fn read_text(path: &Path, limit: Limit) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.mib * MIB + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len() as u64)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
