//! The notices that must go with every copy of the program.

use std::io::{self, Write};

const NOTICES: [(&str, &str); 3] = [
    ("Reckon", include_str!("../../LICENSE")),
    ("Word lists", include_str!("../../assets/words/NOTICE")),
    ("Libraries", include_str!("../../assets/libraries.txt")),
];

pub(super) fn print(out: &mut impl Write) -> io::Result<()> {
    for (title, text) in NOTICES.iter() {
        writeln!(out, "==== {title} ====\n\n{text}")?;
    }
    Ok(())
}
