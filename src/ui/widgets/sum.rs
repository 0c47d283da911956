//! A sum in big characters, with a slot in it for the answer.

use itertools::{Itertools, iproduct};
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::area::{middle, plot};
use super::big::{BigText, Face};
use super::text::Centred;
use crate::ui::theme::{Theme, Tone};

/// Where each part of a sum goes. That doesn't depend on what is typed, so typing moves nothing.
pub struct BigSum {
    face: Face,
    parts: Vec<(String, Rect)>,
    /// With the row that underlines it.
    pub slot: Rect,
}

impl BigSum {
    /// The text `around` a slot for `digits` digits, as large as fits in `area`, if any size does.
    pub fn fit(around: [String; 2], digits: usize, area: Rect, theme: Theme) -> Option<Self> {
        let spacings = [" ", ""].map(|space| around.clone().map(|text| respaced(&text, space)));
        let above_the_rule = Rect { height: area.height.saturating_sub(1), ..area };
        let mut ways = iproduct!(Face::suiting(above_the_rule, theme), spacings);
        ways.find_map(|(face, around)| Self::on_one_line(face, around, digits, area))
    }

    /// The same for a question in words, which may take several lines. `None` if they don't fit, or
    /// the font lacks a letter.
    pub fn fit_words(around: [String; 2], digits: usize, area: Rect, theme: Theme) -> Option<Self> {
        let mut faces = Face::suiting(area, theme).filter(|face| face.can_draw(&around[0]));
        faces.find_map(|face| {
            Self::on_lines(face, &spaced_words(&around[0], face), &around[1], digits, area)
        })
    }

    /// A sum that a narrow window could only show thin on one line, in bold on several.
    pub fn fit_broken(
        around: [String; 2],
        digits: usize,
        area: Rect,
        theme: Theme,
    ) -> Option<Self> {
        if !Face::suiting(area, theme).contains(&Face::Slim) {
            return None;
        }
        let [before, after] = around.map(|text| respaced(&text, ""));
        let pieces = terms(&before);
        for face in [Face::Bold, Face::Medium, Face::Slim] {
            if Self::on_one_line(face, [before.clone(), after.clone()], digits, area).is_some() {
                return None;
            }
            if face.can_draw(&before)
                && let Some(sum) = Self::on_lines(face, &pieces, &after, digits, area)
            {
                return Some(sum);
            }
        }
        None
    }

    /// A line may break after any of `pieces`, which come before the slot.
    fn on_lines(
        face: Face,
        pieces: &[String],
        after: &str,
        digits: usize,
        area: Rect,
    ) -> Option<Self> {
        let answer_width = face.width(&"0".repeat(digits)).saturating_add(face.width(after));
        let mut lines = wrapped(pieces, answer_width, face, area.width)?;
        let last = [lines.pop()?, after.into()];
        // The bold font fills its rows, so its lines need one between them.
        let pitch = face.rows() + u16::from(face <= Face::Slim);
        let upper_rows = u16::try_from(lines.len()).ok()?.checked_mul(pitch)?;
        let rows = upper_rows.checked_add(face.rows() + 1)?;
        if rows > area.height {
            return None;
        }
        let block = middle(area, area.width, rows);
        let band = |top: u16, height| Rect { y: block.y + top, height, ..block };
        let mut sum = Self::on_one_line(face, last, digits, band(upper_rows, face.rows() + 1))?;
        for (top, line) in (0..upper_rows).step_by(pitch.into()).zip(lines) {
            let place = middle(band(top, face.rows()), face.width(line.trim_end()), face.rows());
            sum.parts.push((line, place));
        }
        Some(sum)
    }

    /// How many rows it takes.
    pub fn rows(&self) -> u16 {
        self.parts.iter().fold(self.slot, |all, (_, part)| all.union(*part)).height
    }

    fn on_one_line(
        face: Face,
        [before, after]: [String; 2],
        digits: usize,
        area: Rect,
    ) -> Option<Self> {
        let widths = [&before, &"0".repeat(digits), &after].map(|text| face.width(text));
        let width = widths.into_iter().try_fold(0, u16::checked_add);
        let width = width.filter(|&width| {
            width <= area.width && face.can_draw(&before) && face.can_draw(&after)
        })?;
        let band = middle(area, width, face.rows() + 1);
        let part = |index: usize| Rect {
            x: band.x + widths[..index].iter().sum::<u16>(),
            width: widths[index],
            ..band
        };
        Some(Self { face, parts: vec![(before, part(0)), (after, part(2))], slot: part(1) })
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

/// A space is one pixel wide, so it takes several to part two words or two numbers.
const WIDE_SPACE: &str = "   ";

/// `text` with `space` for each space, but for that of a mixed number: `1 1/2` must not become `11/2`.
fn respaced(text: &str, space: &str) -> String {
    let join = |so_far: String, word: String| {
        let is_mixed = so_far.ends_with(char::is_numeric) && word.starts_with(char::is_numeric);
        so_far + if is_mixed { WIDE_SPACE } else { space } + &word
    };
    text.split(' ').map(String::from).reduce(join).unwrap_or_default()
}

/// A sum cut before each operator and `=`, but not before the sign of a number in brackets.
fn terms(sum: &str) -> Vec<String> {
    let mut terms: Vec<String> = Vec::new();
    for c in sum.chars() {
        match terms.last_mut() {
            Some(term) if !"+-×÷=".contains(c) || term.ends_with('(') => term.push(c),
            _ => terms.push(c.into()),
        }
    }
    terms
}

/// Each word of `text` with the space after it. An `=` stays with the word before it.
fn spaced_words(text: &str, face: Face) -> Vec<String> {
    let space = if face.is_squeezed() { "  " } else { WIDE_SPACE };
    let words = text.split_whitespace().map(|word| format!("{word}{space}"));
    let join = |word: String, next: String| {
        if next.starts_with('=') { Ok(word + &next) } else { Err((word, next)) }
    };
    words.coalesce(join).collect()
}

/// `pieces` in as few lines of `width` columns as it takes, and those as even as they can be. The last
/// leaves room for the answer, and so may be empty.
fn wrapped(pieces: &[String], answer_width: u16, face: Face, width: u16) -> Option<Vec<String>> {
    let mut pieces = pieces.iter().map(|piece| (face.width(piece), piece.clone())).collect_vec();
    match pieces.last_mut() {
        // A lone `=` stays with the answer.
        Some((used, last)) if last == "=" => *used = used.saturating_add(answer_width),
        _ => pieces.push((answer_width, String::new())),
    }
    let fill = |width: u16| {
        let lines =
            pieces.iter().cloned().coalesce(|line, word| match line.0.saturating_add(word.0) {
                joined if joined <= width => Ok((joined, line.1 + &word.1)),
                _ => Err((line, word)),
            });
        lines.collect_vec()
    };
    let fewest = fill(width).len();
    let mut narrowest_first = (width / 2..width).step_by(4).chain([width]).map(fill);
    let lines = narrowest_first.find(|lines| lines.len() == fewest)?;
    lines.into_iter().map(|(used, line)| (used <= width).then_some(line)).collect()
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
        let ink = |c: char, _, down| match c.is_alphanumeric() || ".,/()^'’".contains(c) {
            true => theme.between(Tone::Plain, Tone::Accent, down * 0.7),
            false => theme.color(Tone::Glow),
        };
        let slot = slot.offset(offset).clamp(area);

        for (_, area) in parts {
            Clear.render(*area, buffer);
        }
        // A gap inside the sum is marked, or `? + 10 = 12` would read as `+ 10 = 12`.
        let is_inside = parts.get(1).is_some_and(|(after, _)| after.contains('='));
        let text = if answer.is_empty() && is_inside { "?" } else { answer };
        if face.width(text) <= slot.width {
            BigText { text, face: *face, ink: &|_, _, _| theme.color(tone) }.render(slot, buffer);
        } else {
            // A part of a long answer would read as another number, so it is in ordinary text.
            let line = Line::styled(text, theme.strong(tone));
            Centred(vec![line]).render(Rect { height: face.rows(), ..slot }, buffer);
        }
        let rule = theme.faded(if tone == Tone::Cheer { Tone::Accent } else { tone }, 0.35);
        for x in slot.left()..slot.right().saturating_sub(1) {
            plot(buffer, x, (2 * slot.bottom()).saturating_sub(1), rule);
        }
        for (text, area) in parts {
            BigText { text, face: *face, ink: &ink }.render(*area, buffer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_breaks_a_sum_into_lines_before_it_makes_it_thin() {
        for (before, after, rows, face, first_line) in [
            ("8 × 2 = ", "", 15, Face::Bold, "8×2"),
            ("12 × 12 = ", "", 15, Face::Bold, "12×12"),
            ("7 × ", " = 56", 15, Face::Medium, "7×"),
            ("10 × 10 × 10 = ", "", 15, Face::Medium, "10×10"),
        ] {
            let (around, area) = ([before, after].map(String::from), Rect::new(0, 0, 38, rows));
            let sum = BigSum::fit_broken(around, 3, area, Theme::default()).expect(before);
            let (top, _) = sum.parts.iter().min_by_key(|(_, place)| place.y).unwrap();
            assert_eq!((sum.face, top.as_str()), (face, first_line), "{before}");
        }
    }
}
