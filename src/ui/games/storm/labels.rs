//! What is written on each meteor, and where in the sky it goes.

use ratatui::layout::{Margin, Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::creature::Creature;
use crate::games::storm::{LANES, Meteor, MeteorKind};
use crate::questions::Notation;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::big::Face;

/// A meteor that has fallen this far turns red.
pub const DANGER: f64 = 0.7;
/// A lower sky has no room for rocks and trails, and a lower or narrower one for big characters.
const ROCKS_FROM: u16 = 10;
const BIG_LABELS_FROM: Size = Size::new(120, 26);

pub fn has_rocks(sky: Rect) -> bool {
    sky.height >= ROCKS_FROM
}

pub fn has_big_labels(sky: Rect) -> bool {
    sky.width >= BIG_LABELS_FROM.width && sky.height >= BIG_LABELS_FROM.height
}

/// The word that marks a special meteor. A sign could be taken for part of the sum, all the more
/// on a terminal that writes a heart as `+`.
pub fn tag(kind: MeteorKind) -> Option<&'static str> {
    match kind {
        MeteorKind::Plain | MeteorKind::Shard | MeteorKind::Boss { .. } => None,
        MeteorKind::Split => Some("TWINS"),
        MeteorKind::Slow => Some("SLOW"),
        MeteorKind::Life => Some("LIFE"),
    }
}

/// The question alone, with a margin.
pub fn label(meteor: &Meteor, sky: Rect) -> String {
    let text = meteor.question.text(Notation::Typeset);
    let edge = if has_rocks(sky) { "  " } else { " " };
    format!("{edge}{text}{edge}")
}

/// A tag rides on top of its rock. With no rocks, it goes before the label.
fn label_width(meteor: &Meteor, sky: Rect) -> usize {
    let tag = if has_rocks(sky) { None } else { tag(meteor.kind) };
    label(meteor, sky).width() + tag.map_or(0, |tag| tag.len() + 1)
}

/// The rows above a label that its big characters take.
fn big_rows(sky: Rect) -> u16 {
    if has_big_labels(sky) { Face::Thin.rows() } else { 0 }
}

/// Where a meteor's label would be, if nothing were in its way.
pub fn spot(meteor: &Meteor, sky: Rect) -> Rect {
    let width = (label_width(meteor, sky) as u16).min(sky.width);
    let middle = (meteor.lane as u16 * 2 + 1) * sky.width / (2 * LANES as u16);
    // Above a new meteor's label there is room for its trail, or for a boss and its health.
    let top = big_rows(sky)
        + match meteor.kind {
            MeteorKind::Boss { .. } => 1 + u16::from(has_rocks(sky)) + Creature::size(sky).height,
            _ => (sky.height / 8).min(3),
        };
    let rows = sky.height.saturating_sub(top);
    let y = top + ((meteor.fallen * f64::from(rows)) as u16).min(rows.saturating_sub(1));
    Rect::new(sky.x + middle.saturating_sub(width / 2).min(sky.width - width), sky.y + y, width, 1)
        .intersection(sky)
}

/// Where a boss's creature is: on top of its label.
pub fn creature_spot(boss: &Meteor, sky: Rect) -> Rect {
    let Size { width, height } = Creature::size(sky);
    let y = spot(boss, sky).y.saturating_sub(big_rows(sky) + height);
    Rect { y, ..middle(sky, width, height) }
}

/// A place for each label, lowest first. One that would touch another takes the nearest free row.
pub fn placed(meteors: &[Meteor], sky: Rect) -> Vec<Rect> {
    let mut taken: Vec<Rect> = Vec::new();
    for meteor in meteors {
        let wanted = spot(meteor, sky);
        let rows = (sky.top()..=wanted.y).rev().chain(wanted.y..sky.bottom());
        let is_free = |spot: &Rect| {
            !taken.iter().any(|other| other.outer(Margin::new(1, 0)).intersects(*spot))
        };
        taken.push(rows.map(|y| Rect { y, ..wanted }).find(is_free).unwrap_or(wanted));
    }
    taken
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::games::storm::{MAX_LABEL_CHARS, MAX_METEORS};
    use crate::testing::{question, seeded};

    #[test]
    fn a_label_has_only_its_question_and_a_tag_has_only_letters() {
        use MeteorKind::{Boss, Life, Plain, Shard, Slow, Split};
        for kind in [Plain, Split, Shard, Slow, Life, Boss { done: 0, links: 4 }] {
            let meteor = Meteor { id: 0, kind, question: question("13 - 4"), lane: 2, fallen: 0.0 };
            assert_eq!(label(&meteor, Rect::new(0, 0, 78, 16)).trim(), "13 - 4");
            assert!(tag(kind).unwrap_or_default().chars().all(|c| c.is_ascii_uppercase()));
        }
    }

    proptest! {
        #![proptest_config(seeded())]
        #[test]
        fn labels_are_whole_and_never_overlap(
            sky in (38..200_u16, MAX_METEORS as u16..50),
            falling in prop::collection::vec((0..MAX_LABEL_CHARS / 4, 0.0..=1.0, 0..3_usize), MAX_METEORS),
        ) {
            let meteor = |(lane, (terms, fallen, kind)): (usize, (usize, f64, usize))| Meteor {
                id: lane,
                kind: [MeteorKind::Plain, MeteorKind::Split, MeteorKind::Life][kind],
                question: question(&format!("123456{}", " + 1".repeat(terms))),
                lane,
                fallen,
            };
            let (meteors, sky) = (falling.into_iter().enumerate().map(meteor).collect_vec(), Rect::new(1, 2, sky.0, sky.1));
            let spots = placed(&meteors, sky);
            for (meteor, &spot) in meteors.iter().zip(&spots) {
                prop_assert_eq!(usize::from(spot.intersection(sky).area() as u16), label_width(meteor, sky));
                prop_assert_eq!(spots.iter().filter(|other| other.intersects(spot)).count(), 1);
            }
        }
    }
}
