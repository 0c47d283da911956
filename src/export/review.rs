//! The review of a round, as plain text.

use itertools::{Itertools, chain};

use crate::games::Round;
use crate::questions::Notation;

pub fn text(round: &Round) -> String {
    let mut lines = Vec::new();
    for item in round.review(Notation::Ascii) {
        let heading = chain([item.heading], item.played).join(" ");
        lines.push(format!("{heading}  ({})", item.aside));
        for detail in chain(item.details, item.picture.map(|picture| picture.to_string())) {
            lines.push(format!("    {detail}"));
        }
    }
    lines.join("\n")
}
