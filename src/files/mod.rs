//! Where a player's files are, and reading one as text.

pub mod library_panic;
pub mod list;
mod workbook;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

const MIB: u64 = 1 << 20;
const FOLDER: &str = "reckon";

/// Reckon's own folder among the user's settings, if there is anywhere for it.
pub fn config_folder() -> Option<PathBuf> {
    own_folder(
        etcetera::choose_base_strategy().ok().map(|base| base.config_dir()),
        "XDG_CONFIG_HOME",
    )
}

pub fn data_folder() -> Option<PathBuf> {
    own_folder(etcetera::choose_base_strategy().ok().map(|base| base.data_dir()), "XDG_DATA_HOME")
}

/// etcetera finds nothing for a user with no home, even where `variable` says where to look.
fn own_folder(found: Option<PathBuf>, variable: &str) -> Option<PathBuf> {
    let named = || std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(found.or_else(named)?.join(FOLDER))
}

/// Makes `folder` if need be, and shuts other users out of it. One that they can write to has been
/// shared on purpose, and stays so.
pub fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
        const OWNER: u32 = 0o700;
        const ALL_MAY_READ: u32 = 0o755;
        builder.mode(OWNER);
        if fs::metadata(folder).is_ok_and(|it| it.permissions().mode() & 0o777 == ALL_MAY_READ) {
            // Some file systems have no permissions to set, and games must be saved there too.
            let _ = fs::set_permissions(folder, fs::Permissions::from_mode(OWNER));
        }
    }
    builder.recursive(true).create(folder)
}

/// Why something could not be written, with a remedy where there is one.
pub fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "the disk is full; free some space, and try again".into()
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "that place is read-only; choose another, or change its permissions".into()
        }
        _ => error.to_string(),
    }
}

/// Writes the empty `file` at `path`. If that fails it is removed, as half a file would block a retry.
pub fn fill(mut file: File, path: &Path, text: &str) -> io::Result<()> {
    let written = file.write_all(text.as_bytes());
    if written.is_err() && fs::symlink_metadata(path).is_ok_and(|found| found.is_file()) {
        let _ = fs::remove_file(path);
    }
    written
}

fn holds(path: &Path, text: &str) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// Writes `text`, but never over a file that holds something else.
pub fn write_unless_taken(path: &Path, text: &str) -> io::Result<()> {
    let file = File::options().create(true).append(true).open(path)?;
    match file.metadata()?.len() {
        0 => fill(file, path, text),
        _ if holds(path, text) => Ok(()),
        _ => {
            Err(io::Error::new(ErrorKind::AlreadyExists, "it already exists; choose another name"))
        }
    }
}

/// Writes `text` to the first of `paths` at which there is nothing, not even a link, or gives one
/// before it that holds `text` already.
pub fn write_first_free(paths: impl Iterator<Item = PathBuf>, text: &str) -> io::Result<PathBuf> {
    for path in paths {
        match File::create_new(&path) {
            Ok(file) => return fill(file, &path, text).map(|()| path),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds(&path, text) => return Ok(path),
            Err(_) => {}
        }
    }
    Err(io::Error::other("every name for it is taken"))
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
        Err(io::Error::new(ErrorKind::FileTooLarge, message))
    }
}

fn read_bytes(path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.mib * MIB + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. Bytes that are neither become U+FFFD, and every
/// kind of line end becomes LF.
pub fn read_text(path: &Path, limit: Limit) -> io::Result<String> {
    let bytes = read_bytes(path, limit)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}
