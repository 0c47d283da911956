//! A scratch home to run commands in, with nothing of the real environment.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// An hour east of UTC, spelt so that it needs no zone database.
const ZONE: &str = "CET-1";

pub struct Ran {
    pub out: String,
    pub err: String,
    pub status: Option<i32>,
}

pub struct Home {
    /// With links resolved, as the program sees its working folder.
    root: PathBuf,
    variables: Vec<(String, PathBuf)>,
    _scratch: TempDir,
}

impl Home {
    pub fn new() -> Self {
        let scratch = TempDir::new().unwrap();
        let root = scratch.path().canonicalize().unwrap();
        fs::create_dir(root.join("work")).unwrap();
        Self { root, variables: Vec::new(), _scratch: scratch }
    }

    fn path(&self, name: &str) -> PathBuf {
        let in_work = || self.root.join("work").join(name);
        name.strip_prefix("~/").map_or_else(in_work, |rest| self.root.join(rest))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn set_variable(&mut self, name: &str, value: &str) {
        let value = if value.starts_with("~/") { self.path(value) } else { value.into() };
        self.variables.push((name.into(), value));
    }

    pub fn run(&self, binary: &Path, command: &str, input: &str) -> Ran {
        let words = command.split('"').enumerate().flat_map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        match &words.collect::<Vec<_>>()[..] {
            ["reckon", arguments @ ..] => self.reckon(binary, arguments, input),
            ["cat", name] => match fs::read_to_string(self.path(name)) {
                Ok(out) => Ran { out, err: String::new(), status: Some(0) },
                Err(why) => Ran { out: String::new(), err: format!("{why}\n"), status: Some(1) },
            },
            _ => panic!("there is no command `{command}`"),
        }
    }

    fn reckon(&self, binary: &Path, arguments: &[&str], input: &str) -> Ran {
        let mut command = Command::new(binary);
        command.args(arguments).current_dir(self.path("")).env_clear();
        command.env("HOME", &self.root).env("TZ", ZONE).envs(self.variables.iter().cloned());
        let output = command.write_stdin(input).timeout(PATIENCE).output().unwrap();
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).replace(self.root.to_str().unwrap(), "~"));
        Ran { out, err, status: output.status.code() }
    }
}
