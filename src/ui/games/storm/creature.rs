//! The creatures that are Storm's bosses, drawn at any size.

use itertools::{Itertools, iproduct};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use crate::engine::Seed;
use crate::games::storm::BOSS_EVERY;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::plot;
use crate::ui::widgets::effects::{eased, noise};
use crate::ui::widgets::portrait::ink;

/// Each is a name, and then the left halves of a large and a small picture, side by side. A capital
/// letter is a darker shade of its ink.
const CREATURES: &str = include_str!("../../../../assets/storm-bosses.txt");
/// The pixels of each whole picture.
const LARGE: Size = Size::new(26, 12);
const SMALL: Size = Size::new(14, 6);
const EMPTY: char = '.';

/// Near where each wound goes, as shares of the width and height. They keep clear of the eyes.
const WOUNDS: [(f32, f32); 7] =
    [(0.6, 0.2), (0.16, 0.42), (0.86, 0.5), (0.38, 0.8), (0.42, 0.2), (0.66, 0.75), (0.27, 0.5)];

#[derive(Clone, Copy)]
pub struct Creature {
    pub name: &'static str,
    pictures: &'static str,
}

impl Creature {
    /// They come in turn. The seed picks the first, since many storms end before the second.
    pub fn of_wave(wave: u32, seed: Seed) -> Self {
        let all = CREATURES.split("\n\n").collect_vec();
        let turn = seed.0.wrapping_add((wave / BOSS_EVERY).into()) % all.len() as u64;
        let entry = all[turn as usize];
        let (name, pictures) = entry.split_once('\n').unwrap_or_default();
        Self { name, pictures }
    }

    /// The cells that a creature takes: a third of the sky's width, or more in a narrow sky that is
    /// tall enough for the large picture. It is squashed sooner than take over half the height.
    pub fn size(sky: Rect) -> Size {
        let picture = if sky.height >= LARGE.height { LARGE } else { SMALL };
        let width = (2 * sky.width.div_ceil(6)).max(picture.width);
        let rows = (width * picture.height + picture.width) / (2 * picture.width);
        Size::new(width, rows.min(sky.height / 2))
    }

    /// The rows of the whole picture that suits an area this many cells tall.
    fn picture(self, rows: u16) -> Vec<Vec<char>> {
        let column = usize::from(2 * rows < LARGE.height);
        let halves = self.pictures.lines().filter_map(|line| line.split(' ').nth(column));
        halves.map(|half| half.chars().chain(half.chars().rev()).collect()).collect()
    }
}

/// The ink at a point of a picture, measured in its pixels. Where two neighbours meet across a
/// corner they fill it, so that an enlarged picture has slopes and not steps.
fn ink_at(picture: &[Vec<char>], x: f32, y: f32) -> char {
    let pixel = |right: f32, down: f32| {
        let row = picture.get(usize::try_from((y + down).floor() as i32).ok()?)?;
        row.get(usize::try_from((x + right).floor() as i32).ok()?).copied()
    };
    let pixel = |right, down| pixel(right, down).unwrap_or(EMPTY);
    let (across, along) = (x.fract() - 0.5, y.fract() - 0.5);
    let (right, down) = (across.signum(), along.signum());
    let beside = pixel(right, 0.0);
    let is_on_slope =
        beside == pixel(0.0, down) && beside != pixel(-right, 0.0) && beside != pixel(0.0, -down);
    if is_on_slope && across.abs() + along.abs() >= 0.49 { beside } else { pixel(0.0, 0.0) }
}

/// A creature at one moment, filling an area.
pub struct Pose {
    pub creature: Creature,
    pub wounds: usize,
    /// Its wings beat as this counts up.
    pub beat: u32,
    /// The colour of the whole of it, in the instant that it is hit.
    pub flash: Option<Tone>,
    /// Its eyes turn red.
    pub is_near: bool,
    /// How far it has burst into pieces, from 0 to 1.
    pub burst: f32,
    /// No piece is drawn outside this.
    pub sky: Rect,
    pub theme: Theme,
}

impl Pose {
    /// Each pixel's place in `size`, and its ink.
    fn pixels(&self, size: Size) -> Vec<(f32, f32, char)> {
        let picture = self.creature.picture(size.height);
        let across = picture.first().map_or(0, Vec::len) as f32 / f32::from(size.width);
        let down = picture.len() as f32 / f32::from(2 * size.height);
        let places = iproduct!(0..size.width, 0..2 * size.height);
        let places = places.map(|(x, y)| (f32::from(x), f32::from(y)));
        let inked = |(x, y)| (x, y, ink_at(&picture, (x + 0.5) * across, (y + 0.5) * down));
        places.map(inked).filter(|&(_, _, ink)| ink != EMPTY).collect()
    }

    /// `depth` is how far down the creature the pixel is, from 0 to 1. It is lit from above.
    fn color(&self, pixel: char, depth: f32) -> Option<Color> {
        const EYES: char = 'c';
        let tone = if self.is_near && pixel == EYES { Tone::Bad } else { ink(pixel)? };
        let shade = if pixel.is_ascii_uppercase() { 0.4 } else { 0.0 };
        Some(self.theme.faded(self.flash.unwrap_or(tone), shade + 0.25 * depth))
    }
}

impl Widget for Pose {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const WING_BEAT: [f32; 4] = [0.0, -1.0, 0.0, 1.0];
        let (width, height) = (f32::from(area.width), f32::from(2 * area.height));
        let (pixels, scale) = (self.pixels(area.as_size()), width / f32::from(LARGE.width));
        let on_the_body = |&(across, down): &(f32, f32)| {
            let distance = |&&(x, y, _): &&_| f32::hypot(x - across * width, y - down * height);
            pixels.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let wounds = WOUNDS.iter().take(self.wounds).filter_map(on_the_body).collect_vec();
        for &(x, y, pixel) in &pixels {
            // A wound is a slanting gash. With no colour to show it by, it is a hole.
            let is_wounded = wounds.iter().any(|&&(wound_x, wound_y, _)| {
                let (right, down) = (x - wound_x, y - wound_y);
                f32::hypot((right + down) / 1.2, (right - down) / 4.2) < scale.max(0.6)
            });
            let color = match is_wounded {
                true if self.theme.is_mono() => None,
                true => Some(self.theme.color(Tone::Bad)),
                false => self.color(pixel, y / height),
            };
            let (right, down) = (x + 0.5 - width / 2.0, y + 0.5 - height / 2.0);
            let lift = WING_BEAT[self.beat as usize % WING_BEAT.len()]
                * scale
                * (2.0 * right / width).powi(4);
            let chance = noise(x as u32, y as u32);
            let flown = eased(self.burst) * (0.3 + 1.5 * noise(y as u32, x as u32));
            let x = (f32::from(area.x) + x + right * flown).round();
            let y = (f32::from(2 * area.y) + y + lift + down * flown).round();
            let is_in_sky = x.min(y) >= 0.0 && self.sky.contains((x as u16, y as u16 / 2).into());
            if let Some(color) = color
                && is_in_sky
                && chance >= self.burst
            {
                plot(buffer, x as u16, y as u16, color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all() -> Vec<Creature> {
        let count = CREATURES.split("\n\n").count() as u32;
        (1..=count).map(|turn| Creature::of_wave(turn * BOSS_EVERY, Seed(0))).collect()
    }

    #[test]
    fn each_has_a_name_of_its_own_and_two_whole_pictures() {
        assert!(all().iter().map(|creature| creature.name).all_unique());
        for (creature, size) in iproduct!(all(), [LARGE, SMALL]) {
            let picture = creature.picture(size.height / 2);
            assert_eq!(picture.len(), usize::from(size.height), "{}", creature.name);
            assert!(
                picture.iter().all(|row| row.len() == usize::from(size.width)),
                "{}",
                creature.name
            );
            assert!(picture.concat().iter().all(|&pixel| pixel == EMPTY || ink(pixel).is_some()));
        }
    }

    #[test]
    fn each_spans_a_third_of_the_sky_and_shows_every_wound_without_colour() {
        for (creature, (width, height)) in iproduct!(all(), [(38, 7), (78, 16), (132, 37)]) {
            let (sky, theme) = (Rect::new(0, 0, width, height), Theme::default());
            let area = Rect::from((sky.as_position(), Creature::size(sky)));
            let drawn = |wounds| {
                let mut buffer = Buffer::empty(sky);
                let (beat, flash, is_near, burst) = (0, None, false, 0.0);
                Pose { creature, wounds, beat, flash, is_near, burst, sky, theme }
                    .render(area, &mut buffer);
                buffer
            };
            let whole = drawn(0);
            let inked = sky.positions().filter(|&spot| whole[spot].symbol() != " ");
            assert!(3 * inked.map(|spot| spot.x).unique().count() >= usize::from(width));
            for wounds in 1..=WOUNDS.len() {
                assert_ne!(drawn(wounds), drawn(wounds - 1), "{} at {width}", creature.name);
            }
        }
    }
}
