//! Cutting an area into rows or columns.
//!
//! ratatui's `Layout` gives the same places, but its constraint solver would be a third of all the
//! work of a launch.

use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug)]
pub enum Extent {
    Length(u16),
    /// So many shares of what the lengths leave.
    Fill(u16),
}

/// Where there is too little room, the last parts go without.
#[derive(Clone, Copy)]
pub struct Stack<const N: usize> {
    parts: [Extent; N],
    is_vertical: bool,
    spacing: u16,
    is_centred: bool,
}

impl<const N: usize> Stack<N> {
    pub fn vertical(parts: [Extent; N]) -> Self {
        Self { parts, is_vertical: true, spacing: 0, is_centred: false }
    }

    pub fn horizontal(parts: [Extent; N]) -> Self {
        Self { is_vertical: false, ..Self::vertical(parts) }
    }

    pub fn spacing(self, spacing: u16) -> Self {
        Self { spacing, ..self }
    }

    /// With any room that nothing fills shared between the two ends.
    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    pub fn areas(self, area: Rect) -> [Rect; N] {
        let room = f64::from(if self.is_vertical { area.height } else { area.width });
        let spacing = f64::from(self.spacing);
        let (mut spare, mut shares) = (room + spacing, 0.0);
        for part in self.parts {
            spare -= spacing;
            match part {
                Extent::Length(length) => spare -= f64::from(length),
                Extent::Fill(share) => shares += f64::from(share),
            }
        }
        let spare = spare.max(0.0);
        let mut edge = if self.is_centred && shares == 0.0 { spare / 2.0 } else { 0.0 };
        self.parts.map(|part| {
            let length = match part {
                Extent::Length(length) => f64::from(length),
                Extent::Fill(share) => spare * f64::from(share) / shares.max(1.0),
            };
            let [start, end] = [edge, edge + length].map(|at| at.min(room).round() as u16);
            edge += length + spacing;
            match self.is_vertical {
                true => Rect { y: area.y + start, height: end - start, ..area },
                false => Rect { x: area.x + start, width: end - start, ..area },
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::{Constraint, Flex, Layout};

    use super::Extent::{Fill, Length};
    use super::*;

    #[test]
    fn what_fits_goes_where_ratatui_would_put_it() {
        let theirs = |part| match part {
            Length(length) => Constraint::Length(length),
            Fill(share) => Constraint::Fill(share),
        };
        let cases = [[Length(2), Fill(1), Length(3)], [Fill(4), Fill(4), Fill(7)], [Length(2); 3]];
        for (parts, size, spacing) in itertools::iproduct!(cases, 8..40, 0..2) {
            let (area, constraints) = (Rect::new(3, 5, size, size + 1), parts.map(theirs));
            let down = Layout::vertical(constraints).spacing(spacing).flex(Flex::Center);
            assert_eq!(
                Stack::vertical(parts).spacing(spacing).centred().areas(area),
                down.areas(area)
            );
            let across = Layout::horizontal(constraints).spacing(spacing);
            assert_eq!(Stack::horizontal(parts).spacing(spacing).areas(area), across.areas(area));
        }
    }

    #[test]
    fn what_does_not_fit_is_cut_from_the_end() {
        let rows = Stack::vertical([Length(3), Fill(1), Length(3), Length(u16::MAX)]).centred();
        let rows = rows.areas(Rect::new(0, 1, 9, 5)).map(|row| (row.y, row.height));
        assert_eq!(rows, [(1, 3), (4, 0), (4, 2), (6, 0)]);
    }
}
