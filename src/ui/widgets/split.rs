//! Cutting an area into rows or columns.
//!
//! ratatui's `Layout` runs a constraint solver, which is a quarter of the work before the first paint.
//! The screens need only fixed lengths and shares of what is left, and that is plain arithmetic.

use ratatui::layout::{Direction, Rect};

#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// This many cells. If the lengths don't all fit, the longest give way.
    Length(u16),
    /// This many shares of what the lengths leave.
    Fill(u16),
}

impl From<u16> for Part {
    fn from(length: u16) -> Self {
        Self::Length(length)
    }
}

pub struct Split {
    direction: Direction,
    parts: Vec<Part>,
    spacing: u16,
    is_centred: bool,
}

impl Split {
    pub fn rows(parts: impl IntoIterator<Item: Into<Part>>) -> Self {
        let parts = parts.into_iter().map(Into::into).collect();
        Self { direction: Direction::Vertical, parts, spacing: 0, is_centred: false }
    }

    pub fn columns(parts: impl IntoIterator<Item: Into<Part>>) -> Self {
        Self { direction: Direction::Horizontal, ..Self::rows(parts) }
    }

    /// Leaves this many cells between each part and the next.
    pub fn spacing(self, spacing: u16) -> Self {
        Self { spacing, ..self }
    }

    /// Puts the parts in the middle of the area, and not at its start.
    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    /// The place of each of `N` parts.
    pub fn areas<const N: usize>(&self, area: Rect) -> [Rect; N] {
        debug_assert_eq!(N, self.parts.len());
        let places = self.split(area);
        std::array::from_fn(|index| places.get(index).copied().unwrap_or_default())
    }

    pub fn split(&self, area: Rect) -> Vec<Rect> {
        let is_vertical = self.direction == Direction::Vertical;
        let whole = if is_vertical { area.height } else { area.width };
        let gaps = (self.parts.len().saturating_sub(1) as u16).saturating_mul(self.spacing);
        let room = whole.saturating_sub(gaps);
        let sizes = sizes(&self.parts, room);
        let spare = room - sizes.iter().sum::<u16>();
        let mut start = if self.is_centred { spare.div_ceil(2) } else { 0 };
        let mut places = Vec::new();
        for size in sizes {
            start = start.min(whole - size);
            places.push(if is_vertical {
                Rect { y: area.y + start, height: size, ..area }
            } else {
                Rect { x: area.x + start, width: size, ..area }
            });
            start = (start + size).saturating_add(self.spacing);
        }
        places
    }
}

/// How many of `room` cells each part gets.
fn sizes(parts: &[Part], room: u16) -> Vec<u16> {
    let (mut sizes, mut shares) = (Vec::new(), Vec::new());
    for &part in parts {
        let (size, share) = match part {
            Part::Length(length) => (length.min(room), 0),
            Part::Fill(share) => (0, u64::from(share)),
        };
        sizes.push(size);
        shares.push(share);
    }
    let wanted: u64 = sizes.iter().copied().map(u64::from).sum();
    for _ in room.into()..wanted {
        if let Some(longest) = sizes.iter_mut().max() {
            *longest -= 1;
        }
    }
    let (left, all_shares) = (u64::from(room).saturating_sub(wanted), shares.iter().sum::<u64>());
    // Each edge is rounded, and not each size, so that the sizes add up.
    let edge = |shares: u64| (left * shares + all_shares / 2).checked_div(all_shares).unwrap_or(0);
    let mut before = 0;
    for (size, share) in sizes.iter_mut().zip(shares) {
        *size += (edge(before + share) - edge(before)) as u16;
        before += share;
    }
    sizes
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Part::{Fill, Length};
    use super::*;
    use crate::testing::seeded;

    fn spans(split: Split, width: u16) -> Vec<(u16, u16)> {
        split.split(Rect::new(10, 0, width, 1)).iter().map(|it| (it.x - 10, it.width)).collect()
    }

    #[test]
    fn fills_share_what_the_lengths_and_gaps_leave() {
        let split = Split::columns([Fill(1), Length(4), Fill(2), Fill(0)]).spacing(1);
        assert_eq!(spans(split, 17), [(0, 3), (4, 4), (9, 7), (17, 0)]);
    }

    #[test]
    fn lengths_can_be_centred_and_the_longest_give_way() {
        assert_eq!(spans(Split::columns([2, 3]).centred(), 9), [(2, 2), (4, 3)]);
        assert_eq!(spans(Split::columns([1, 9, 5]), 8), [(0, 1), (1, 4), (5, 3)]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn parts_stay_in_order_inside_the_area(
            parts in prop::collection::vec((any::<bool>(), 0..40u16), 0..6),
            spacing in 0..3u16,
            height in 0..60u16,
        ) {
            let parts = parts.iter().map(|&(fills, n)| if fills { Fill(n) } else { Length(n) });
            let area = Rect::new(3, 5, 7, height);
            let mut top = area.y;
            for place in Split::rows(parts).spacing(spacing).centred().split(area) {
                prop_assert!(top <= place.y && place.bottom() <= area.bottom());
                top = place.bottom();
            }
        }
    }
}
