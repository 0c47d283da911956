//! Keeping one page up to date with an `App`.

use std::time::{Duration, Instant};

use super::cells::CellWriter;
use super::limits::{BURST_TIME, BYTES_A_SECOND, FRAME_GAP};
use super::message::ToPage;
use super::socket::PageWriter;
use crate::ui::{App, Keypad};

pub struct PageView {
    pub writer: PageWriter,
    /// After a key or a tap, the picture doesn't wait for [`Self::next_frame`].
    pub is_owed_a_picture: bool,
    cells: CellWriter,
    keypad: Option<Keypad>,
    spoken: Vec<String>,
    last_frame: Instant,
    /// When all that has been sent would have gone, at the allowed rate.
    sent_by: Instant,
}

impl PageView {
    /// For a page that shows nothing yet.
    pub fn new(writer: PageWriter) -> Self {
        let (cells, now) = (CellWriter::default(), Instant::now());
        Self {
            writer,
            is_owed_a_picture: true,
            cells,
            keypad: None,
            spoken: Vec::new(),
            last_frame: now,
            sent_by: now,
        }
    }

    /// The soonest that a picture may go which no key has asked for. Effects lose frames to this,
    /// so that a class fits in one wireless network.
    pub fn next_frame(&self) -> Instant {
        let within_rate = self.sent_by.checked_sub(BURST_TIME).unwrap_or(self.sent_by);
        within_rate.max(self.last_frame + FRAME_GAP)
    }

    /// Says whether it was time to.
    pub fn show_if_due(&mut self, app: &App) -> bool {
        let is_due =
            std::mem::take(&mut self.is_owed_a_picture) || Instant::now() >= self.next_frame();
        if is_due {
            self.show(app);
        }
        is_due
    }

    /// Sends whatever has changed.
    pub fn show(&mut self, app: &App) {
        let (keypad, spoken) = (app.keypad(), app.spoken());
        let mut bytes = self.cells.changes(app.draw()).map_or(0, |it| self.writer.send_cells(it));
        if self.keypad.as_ref() != Some(&keypad) {
            bytes += self.writer.send(&(&keypad).into());
        }
        if self.spoken != spoken {
            bytes += self.writer.send(&ToPage::Spoken { lines: spoken.clone() });
        }
        (self.keypad, self.spoken, self.last_frame) = (Some(keypad), spoken, Instant::now());
        let time = Duration::from_secs(bytes as u64) / BYTES_A_SECOND;
        // A burst of keys may run up a debt, but the clock on the screen mustn't stop for long.
        let latest = self.last_frame + 3 * BURST_TIME;
        self.sent_by = (self.sent_by.max(self.last_frame) + time).min(latest);
    }
}
