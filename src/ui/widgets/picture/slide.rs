//! One slide of a walkthrough: its picture, and the steps so far.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::drawing::Drawing;
use super::{fraction_bars, groups, number_line, ten_frames, tens_and_ones};
use crate::coach::pictures::Picture;
use crate::coach::{Slide, Walkthrough};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::middle;
use crate::ui::widgets::text::wrapped;

/// The columns between a picture and the steps beside it.
const GAP: usize = 4;

/// Drawn in the middle of an area, as large as fits. The size and the place of the picture are
/// those that suit every slide, so that only the counters move from one to the next.
#[derive(Clone, Copy)]
pub struct SlideView<'a> {
    pub walkthrough: &'a Walkthrough,
    pub slide: usize,
    pub theme: Theme,
}

/// `picture` at one of its sizes, of which 0 is the largest. `None` past the smallest.
fn drawing(picture: &Picture, size: usize, theme: Theme) -> Option<Drawing> {
    match picture {
        Picture::TenFrames(frames) => ten_frames::drawing(frames, size, theme),
        Picture::NumberLine(line) => number_line::drawing(line, size, theme),
        Picture::Groups(equal) => groups::drawing(equal, size, theme),
        Picture::TensAndOnes(blocks) => tens_and_ones::drawing(blocks, size, theme),
        Picture::FractionBars(bars) => fraction_bars::drawing(bars, size, theme),
    }
}

/// `picture` by itself, as large as fits in `room`, or nothing.
pub fn picture_lines(picture: &Picture, room: Size, theme: Theme) -> Vec<Line<'static>> {
    let mut sizes = (0..).map_while(|size| drawing(picture, size, theme));
    let fits = |it: &Drawing| it.width() <= room.width.into() && it.height() <= room.height.into();
    sizes.find(fits).map(|drawing| drawing.lines()).unwrap_or_default()
}

impl SlideView<'_> {
    /// The slide as lines that fit in `room`, each to be centred. The steps go beside the picture
    /// if they can, or else beneath it. With too little room for a picture, they stand alone.
    pub fn lines(self, room: Size) -> Vec<Line<'static>> {
        let slides = &self.walkthrough.slides;
        let Some(slide) = slides.get(self.slide) else { return Vec::new() };
        let all_steps = slides.iter().flat_map(|slide| &slide.steps);
        let steps_width = all_steps.map(|step| step.width()).max().unwrap_or(0);
        let step_rows = slides.iter().map(|slide| slide.steps.len()).max().unwrap_or(0);
        let fits = |width: usize, height: usize| {
            width <= room.width.into() && height <= room.height.into()
        };
        let drawn = |slide: &Slide, size| drawing(slide.picture.as_ref()?, size, self.theme);
        let sizes = (0..).map_while(|size| Some((size, drawn(slide, size)?)));
        for (size, own) in sizes.filter(|(_, own)| fits(own.width(), own.height())) {
            let alike = slides.iter().filter_map(|slide| drawn(slide, size)).collect_vec();
            let width = alike.iter().map(Drawing::width).max().unwrap_or(0);
            let height = alike.iter().map(Drawing::height).max().unwrap_or(0);
            let padded = |height: usize| {
                let mut own = own.clone();
                own.put(width, height - 1, "", Style::new());
                own.lines()
            };
            if fits(width + GAP + steps_width, height.max(step_rows)) {
                let rows = height.max(step_rows);
                return self.beside(padded(rows), (rows - step_rows) / 2, steps_width);
            }
            if fits(width, height + 1) {
                let mut lines = padded(height + usize::from(fits(width, height + 2)));
                lines.push(self.in_a_row(room.width));
                return lines;
            }
        }
        self.alone(room)
    }

    /// The rows that the tallest slide takes of `room`.
    pub fn most_rows(self, room: Size) -> u16 {
        let rows = |slide| Self { slide, ..self }.lines(room).len() as u16;
        [self.walkthrough.hints(), self.walkthrough.solved()]
            .map(rows)
            .into_iter()
            .max()
            .unwrap_or(0)
    }

    /// The latest step stands out from those before it.
    fn steps(self) -> Vec<Span<'static>> {
        let steps = self.walkthrough.slides.get(self.slide).map_or(&[][..], |slide| &slide.steps);
        let step = |(number, step): (usize, &String)| match number == steps.len() {
            true => Span::styled(step.clone(), self.theme.strong(Tone::Cheer)),
            false => Span::styled(step.clone(), self.theme.ink(Tone::Plain)),
        };
        (1..).zip(steps).map(step).collect()
    }

    fn beside(self, mut lines: Vec<Line<'static>>, top: usize, width: usize) -> Vec<Line<'static>> {
        let mut steps = std::iter::repeat_n(Span::default(), top).chain(self.steps());
        for line in &mut lines {
            let step = steps.next().unwrap_or_default();
            let padding = Span::raw(" ".repeat(width - step.width()));
            line.extend([Span::raw(" ".repeat(GAP)), step, padding]);
        }
        lines
    }

    /// As many of the latest steps as fit on one line.
    fn in_a_row(self, width: u16) -> Line<'static> {
        let steps = self.steps();
        let from = |first: usize| -> Line<'static> {
            Itertools::intersperse(steps[first..].iter().cloned(), Span::raw("   ")).collect()
        };
        let mut rows = (0..steps.len()).map(from);
        rows.find(|row| row.width() <= width.into())
            .unwrap_or_else(|| from(steps.len().saturating_sub(1)))
    }

    /// The latest steps, under the method's idea if there is room for that.
    fn alone(self, room: Size) -> Vec<Line<'static>> {
        let steps = self.steps();
        let rows = usize::from(room.height);
        let idea = wrapped(self.walkthrough.idea, room.width, self.theme.ink(Tone::Accent));
        let lines = steps.iter().flat_map(|step| wrapped(&step.content, room.width, step.style));
        let lines = lines.collect_vec();
        if idea.len() + lines.len() <= rows {
            [idea, lines].concat()
        } else if rows == 1 {
            vec![self.in_a_row(room.width)]
        } else {
            lines[lines.len().saturating_sub(rows)..].to_vec()
        }
    }
}

impl Widget for SlideView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let text = Text::from(self.lines(area.as_size())).centered();
        let area = middle(area, text.width() as u16, text.height() as u16);
        Clear.render(area, buffer);
        text.render(area, buffer);
    }
}
