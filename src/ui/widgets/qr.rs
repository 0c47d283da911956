//! A QR code, in square pixels of half a row each.

use qrcode::{EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::ui::theme::Theme;

/// The light pixels all round it, by which a camera finds its edge.
const MARGIN: usize = 4;

pub struct Qr {
    code: QrCode,
    /// How many pixels wide each square of the code is.
    scale: usize,
    theme: Theme,
}

impl Qr {
    /// The largest code for `text` that fits in `room`, if any does.
    pub fn fitting(text: &str, room: Size, theme: Theme) -> Option<Self> {
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let scale = usize::from(room.width.min(2 * room.height)) / (code.width() + 2 * MARGIN);
        (scale > 0 && !theme.ascii).then_some(Self { code, scale, theme })
    }

    pub fn size(&self) -> Size {
        let pixels = ((self.code.width() + 2 * MARGIN) * self.scale) as u16;
        Size::new(pixels, pixels.div_ceil(2))
    }

    fn is_light(&self, x: u16, y: u16) -> bool {
        let square = |pixel: u16| {
            (usize::from(pixel) / self.scale)
                .checked_sub(MARGIN)
                .filter(|&it| it < self.code.width())
        };
        square(x).zip(square(y)).is_none_or(|square| self.code[square] == qrcode::Color::Light)
    }
}

impl Widget for Qr {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let style = match (self.theme.is_painted(), self.theme.is_mono()) {
            (true, _) => Style::new().fg(Color::Rgb(255, 255, 255)).bg(Color::Rgb(0, 0, 0)),
            (false, false) => Style::new().fg(Color::Gray).bg(Color::Black),
            (false, true) => Style::new(),
        };
        for spot in area.positions() {
            let (x, y) = (spot.x - area.x, 2 * (spot.y - area.y));
            let block = match (self.is_light(x, y), self.is_light(x, y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            };
            buffer[spot].set_char(block).set_style(style);
        }
    }
}
