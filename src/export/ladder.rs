//! A climb as a map in text, and as JSON.

use itertools::Itertools;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::columns::padded;
use crate::games::ladder::{Climb, MOST_STARS, Rung};

pub fn json(climb: &Climb) -> Value {
    let row = |Rung { stage, stars, is_open, .. }: &Rung| {
        json!({
            "id": stage.id.word(),
            "name": stage.name,
            "world": stage.world,
            "game": stage.game(),
            "open": is_open,
            "stars": stars,
            "boss": stage.is_boss,
        })
    };
    climb.rungs.iter().map(row).collect()
}

pub fn text(climb: &Climb) -> String {
    let rank = climb.rank();
    let next = rank.next.map(|(name, stars)| format!(" {stars} more to {name}."));
    let (name, next) = (&climb.name, next.unwrap_or_default());
    let mut lines =
        vec![format!("{name}: {}, with {} of {} stars.{next}", rank.name, rank.stars, rank.most)];
    let widest = |text: fn(&Rung) -> &str| climb.rungs.iter().map(|it| text(it).width()).max();
    let widths = [widest(|rung| rung.stage.id.word()), widest(|rung| &rung.stage.name)];
    let current = climb.rungs.get(climb.current());
    for world in climb.worlds() {
        lines.extend(world.first().map(|first| format!("\n{}", first.stage.world)));
        let widths = widths.map(Option::unwrap_or_default);
        lines.extend(world.iter().map(|rung| row(rung, Some(rung) == current, widths)));
    }
    lines.join("\n")
}

/// `> **.  carrying  Carry On  boss`.
fn row(rung: &Rung, is_current: bool, [id_width, name_width]: [usize; 2]) -> String {
    let (stage, stars) = (&rung.stage, "*".repeat(rung.stars));
    let notes = stage.tags().chain((!rung.is_open).then_some("locked"));
    let line = format!(
        "{} {stars:.<MOST_STARS$}  {}  {}  {}",
        if is_current { '>' } else { ' ' },
        padded(stage.id.word(), id_width),
        padded(&stage.name, name_width),
        notes.format(", "),
    );
    line.trim_end().into()
}
