//! Running the cases of one file, to check them or to record them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::home::Home;
use crate::mask::Masks;
use crate::script::{self, Case, Step};

pub const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/cases");
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const HISTORY: &str = "~/.local/share/reckon/history.db";
const DIFFERENCES_SHOWN: usize = 10;

pub fn file(name: &str) {
    let path = Path::new(CASES).join(format!("{name}.txt"));
    let source = fs::read_to_string(&path).unwrap();
    let cases = script::parse(&source);
    match env::var_os("RECKON_RECORD_FROM").map(PathBuf::from) {
        Some(binary) => {
            let binary = binary.canonicalize().unwrap();
            let results = cases.iter().flat_map(|case| play(case, &binary));
            let recorded = results.map(|(step, actual)| (step.last_line, actual)).collect();
            fs::write(path, script::rewrite(&source, &recorded)).unwrap();
        }
        None => {
            let faults: Vec<_> = cases.iter().flat_map(|case| faults(name, case)).collect();
            assert!(faults.is_empty(), "{} differ:\n\n{}\n", faults.len(), faults.join("\n\n"));
        }
    }
}

fn faults(file: &str, case: &Case) -> Vec<String> {
    let fault = |(step, actual): (&Step, Vec<String>)| {
        let mut differences = step.comparison.differences(&step.expected, &actual);
        if differences.len() > DIFFERENCES_SHOWN {
            let more = differences.drain(DIFFERENCES_SHOWN..).count();
            differences.push(format!("and {more} more"));
        }
        let place = format!("tests/released/cases/{file}.txt:{}: {}", step.line, case.name);
        (!differences.is_empty())
            .then(|| format!("{place}\n  $ {}\n  {}", step.argument, differences.join("\n  ")))
    };
    play(case, Path::new(env!("CARGO_BIN_EXE_reckon"))).into_iter().filter_map(fault).collect()
}

/// Each command of the case, with what came of it.
fn play<'a>(case: &'a Case, binary: &Path) -> Vec<(&'a Step<'a>, Vec<String>)> {
    let (mut home, mut masks, mut results) = (Home::new(), Masks::default(), Vec::new());
    let fixture = |name: &str| fs::read(Path::new(FIXTURES).join(name)).expect(name);
    for step in &case.steps {
        match (step.verb, step.argument.split_once(' ')) {
            ("file", _) => home.write(step.argument, &step.text),
            ("bytes", Some((path, hex))) => {
                let bytes = hex.split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap());
                home.write(path, bytes.collect::<Vec<_>>());
            }
            ("copy", Some((name, path))) => home.write(path, fixture(name)),
            ("history", _) => home.write(HISTORY, fixture(step.argument)),
            ("env", Some((name, value))) => home.set_variable(name, value),
            ("mask", _) => masks.add_kinds(step.argument),
            ("ignore", _) => masks.add_fields(step.argument),
            ("$", _) => {
                let ran = home.run(binary, step.argument, &step.text);
                results.push((step, step.comparison.record(&ran, &masks)));
            }
            _ => panic!("line {} is not understood: {} {}", step.line, step.verb, step.argument),
        }
    }
    results
}
