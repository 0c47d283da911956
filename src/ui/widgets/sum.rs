//! A sum in big characters, with a slot in it for the answer.

use itertools::iproduct;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::widgets::{Clear, Widget};

use super::area::{middle, plot};
use super::big::{BigText, Face};
use crate::ui::theme::{Theme, Tone};

/// Where each part of a sum goes. That doesn't depend on what is typed, so typing moves nothing.
pub struct BigSum {
    face: Face,
    parts: [(String, Rect); 2],
    /// With the row that underlines it.
    pub slot: Rect,
}

impl BigSum {
    /// The text `around` a slot for `digits` digits, as large as fits in `area`, if any size does.
    pub fn fit(around: [String; 2], digits: usize, area: Rect, theme: Theme) -> Option<Self> {
        let tight = around.clone().map(|text| text.replace(' ', ""));
        let mut ways =
            iproduct!(Face::within(area.height.saturating_sub(1), theme), [around, tight]);
        ways.find_map(|(face, [before, after])| {
            let widths = [&before, &"0".repeat(digits), &after].map(|text| face.width(text));
            let width = widths
                .into_iter()
                .try_fold(0, u16::checked_add)
                .filter(|&width| width <= area.width)?;
            let band = middle(area, width, face.rows() + 1);
            let part = |index: usize| Rect {
                x: band.x + widths[..index].iter().sum::<u16>(),
                width: widths[index],
                ..band
            };
            Some(Self { face, parts: [(before, part(0)), (after, part(2))], slot: part(1) })
        })
    }

    /// The sum with `answer` in its slot, moved by `offset` as far as the area that it is drawn in allows.
    pub fn showing<'a>(
        &'a self,
        answer: &'a str,
        tone: Tone,
        offset: Offset,
        theme: Theme,
    ) -> impl Widget + 'a {
        SlotText { sum: self, answer, tone, offset, theme }
    }
}

struct SlotText<'a> {
    sum: &'a BigSum,
    answer: &'a str,
    tone: Tone,
    offset: Offset,
    theme: Theme,
}

impl Widget for SlotText<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { sum: BigSum { face, parts, slot }, answer, tone, offset, theme } = self;
        let ink = |c: char, _, down| match c.is_ascii_digit() || ".,/()²".contains(c) {
            true => theme.between(Tone::Plain, Tone::Accent, down * 0.7),
            false => theme.color(Tone::Glow),
        };
        let slot = slot.offset(offset).clamp(area);

        parts.iter().for_each(|(_, area)| Clear.render(*area, buffer));
        // Of an answer too long for the slot, the end shows.
        let mut ends = answer.char_indices().map(|(start, _)| &answer[start..]);
        let text = ends.find(|end| face.width(end) <= slot.width).unwrap_or_default();
        BigText { text, face: *face, ink: &|_, _, _| theme.color(tone) }.render(slot, buffer);
        let rule = theme.faded(if tone == Tone::Cheer { Tone::Accent } else { tone }, 0.35);
        (slot.left()..slot.right().saturating_sub(1))
            .for_each(|x| plot(buffer, x, (2 * slot.bottom()).saturating_sub(1), rule));
        for (text, area) in parts {
            BigText { text, face: *face, ink: &ink }.render(*area, buffer);
        }
    }
}
