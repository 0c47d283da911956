//! Changing values in a config file, and nothing else in it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, process};

use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::document;
use super::file::{Config, ConfigError, LIMIT, read_text, table_name};
use crate::files;
use crate::settings::{Value, Values};

const NEW_FILE: &str = "# Reckon's settings. `reckon config show` lists every key.\n";

/// A config file with changes that are yet to be saved.
pub struct Draft {
    path: PathBuf,
    document: DocumentMut,
    config: Config,
}

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error(transparent)]
    Faulty(#[from] ConfigError),
    #[error("{0}")]
    Clash(String),
    #[error("can't write {}: {cause}", .path.display())]
    Unwritable { path: PathBuf, cause: String },
}

impl Draft {
    /// The file at `path`, or an empty one if there is none.
    pub fn open(path: &Path) -> Result<Self, DraftError> {
        let unwritable = |cause: String| DraftError::Unwritable { path: path.into(), cause };
        if path.exists() && !path.is_file() {
            return Err(unwritable("it is not a file".into()));
        }
        let text = if path.exists() { read_text(path)? } else { String::new() };
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(unwritable("some of its letters would be lost; save it as UTF-8".into()));
        }
        let config = Config::from_text(path, &text)?;
        let document = document::parse(&text).map_err(|why| unwritable(why.message))?.into_mut();
        Ok(Self { path: path.into(), document, config })
    }

    /// The settings that the file would give, if it were saved now.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Puts `values` in the table with this `header`, such as `["presets", "zetamac"]`.
    pub fn set(&mut self, header: &[&str], values: &Values) -> Result<(), DraftError> {
        if values.is_empty() {
            return Ok(());
        }
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for name in header {
            let mut new = Table::new();
            new.set_implicit(true);
            let key = key_as_spelt(table, name, table_name);
            let inner = table.entry(&key).or_insert(Item::Table(new)).as_table_like_mut();
            table = inner.ok_or_else(|| DraftError::Clash(format!("`{name}` is not a table")))?;
        }
        for (name, value) in values {
            let key = key_as_spelt(table, name, |key| key);
            match table.get_mut(&key).and_then(Item::as_value_mut) {
                Some(old) => replace(old, to_toml(value)),
                None => _ = table.insert(name, Item::Value(to_toml(value))),
            }
        }
        let config = Config::parse(&self.document.to_string());
        self.config = config.map_err(|clash| DraftError::Clash(clash.message))?;
        Ok(())
    }

    pub fn save(self) -> Result<(), DraftError> {
        let unwritable = |why: io::Error| DraftError::Unwritable {
            path: self.path.clone(),
            cause: files::explain(&why),
        };
        let text = self.document.to_string();
        let text = match fs::read(&self.path) {
            Ok(old) if old.contains(&b'\r') => text.replace('\n', "\r\n"),
            Ok(_) => text,
            Err(_) => format!("{NEW_FILE}\n{text}"),
        };
        LIMIT.check(text.len() as u64).map_err(unwritable)?;
        replace_file(&self.path, &text).map_err(unwritable)
    }
}

/// Writes a new file beside the old one and then swaps them, so a failure leaves the old one whole.
fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link, to the new text.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(path.parent().unwrap_or(&path))?;
    let beside = path.with_extension(format!("{}.new", process::id()));
    let mut file = fs::File::create_new(&beside)?;
    let swap = || {
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(&beside, &path)
    };
    let swapped = swap();
    if swapped.is_err() {
        let _ = fs::remove_file(&beside);
    }
    swapped
}

/// The key in `table` that stands for `name`, in whatever letter case, or else `name` itself.
fn key_as_spelt(table: &dyn TableLike, name: &str, meaning: fn(&str) -> &str) -> String {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|key| meaning(&key.trim().to_lowercase()) == name).unwrap_or(name).into()
}

/// Keeps the comment after a value, and keeps it in its column.
fn replace(old: &mut toml_edit::Value, mut new: toml_edit::Value) {
    let mut decor = old.decor().clone();
    let after = decor.suffix().and_then(|suffix| suffix.as_str()).unwrap_or_default();
    let comment = after.trim_start_matches(' ');
    let padding = after.len() - comment.len();
    if comment.starts_with('#') && padding > 1 {
        old.decor_mut().clear();
        let padding = (padding + old.to_string().len()).saturating_sub(new.to_string().len());
        decor.set_suffix(format!("{}{comment}", " ".repeat(padding.max(1))));
    }
    *new.decor_mut() = decor;
    *old = new;
}

fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Flag(flag) => (*flag).into(),
        Value::Whole(whole) => (*whole).into(),
        Value::Real(real) => (*real).into(),
        Value::Text(text) | Value::Other(text) => text.into(),
        Value::List(items) => items.iter().map(to_toml).collect(),
    }
}
