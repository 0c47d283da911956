//! The review of a round, as plain text.

use itertools::Itertools;

use crate::games::Round;
use crate::questions::Notation;

pub fn text(round: &Round) -> String {
    let lines = round.review(Notation::Ascii).into_iter().flat_map(|item| {
        let heading = std::iter::once(item.heading).chain(item.played).join(" ");
        let details = item.details.into_iter().chain(item.picture.map(|it| it.to_string()));
        let details = details.map(|detail| format!("    {detail}"));
        std::iter::once(format!("{heading}  ({})", item.aside)).chain(details)
    });
    lines.format("\n").to_string()
}
