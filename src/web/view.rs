//! Keeping one page up to date with an `App`.
//!
//! A key gets its picture at once. Effects and news lose frames to a limit on time and on bytes, so
//! that a class fits in one computer and one wireless network.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::cells::CellWriter;
use super::limits::{BURST_TIME, BYTES_A_SECOND, EFFECT_GAP, NEWS_GAP};
use super::message::ToPage;
use super::socket::PageWriter;
use crate::ui::{App, Button, Keypad};

pub struct PageView {
    pub writer: PageWriter,
    /// When the next picture is to go, unless the page is up to date and nothing on it moves.
    pub due: Option<Instant>,
    cells: CellWriter,
    keypad: Option<Keypad>,
    places: Vec<(Rect, Button)>,
    spoken: Vec<String>,
    aloud: Vec<String>,
    last_picture: Instant,
    /// When all that has been sent would have gone, at the allowed rate.
    sent_by: Instant,
}

impl PageView {
    /// For a page that shows nothing yet.
    pub fn new(writer: PageWriter) -> Self {
        let (cells, spoken, now) = (CellWriter::default(), Vec::new(), Instant::now());
        Self {
            writer,
            due: Some(now),
            cells,
            keypad: None,
            places: Vec::new(),
            spoken,
            aloud: Vec::new(),
            last_picture: now,
            sent_by: now,
        }
    }

    /// The soonest that a picture may go, `gap` after the last.
    fn soonest(&self, gap: Duration) -> Instant {
        let within_rate = self.sent_by.checked_sub(BURST_TIME).unwrap_or(self.sent_by);
        within_rate.max(self.last_picture + gap)
    }

    /// Something other than a key may have changed the screen.
    pub fn note_news(&mut self) {
        self.due = self.due.into_iter().chain([self.soonest(NEWS_GAP)]).min();
    }

    /// Sends whatever has changed. The app's time is counted from `epoch`.
    pub fn show(&mut self, app: &App, epoch: Instant) {
        let picture = app.draw();
        let (keypad, places, spoken) = (app.keypad(), app.places(&picture), app.spoken());
        let mut bytes = self.cells.changes(picture).map_or(0, |it| self.writer.send_cells(it));
        if self.places != places {
            bytes += self.writer.send(&places.as_slice().into());
            self.places = places;
        }
        if self.keypad.as_ref() != Some(&keypad) {
            bytes += self.writer.send(&(&keypad).into());
        }
        if self.spoken != spoken {
            bytes += self.writer.send(&ToPage::Spoken { lines: spoken.clone() });
        }
        let aloud = app.aloud();
        if self.aloud != aloud {
            bytes += self.writer.send(&ToPage::Aloud { lines: aloud.clone() });
            self.aloud = aloud;
        }
        (self.keypad, self.spoken, self.last_picture) = (Some(keypad), spoken, Instant::now());
        let time = Duration::from_secs(bytes as u64) / BYTES_A_SECOND;
        // A burst of keys may run up a debt, but the clock on the screen mustn't stop for long.
        let latest = self.last_picture + 3 * BURST_TIME;
        self.sent_by = (self.sent_by.max(self.last_picture) + time).min(latest);
        let at = |time| epoch + Duration::from(time);
        let effect = app.next_change().map(|change| at(change).max(self.soonest(EFFECT_GAP)));
        // A question that comes by the clock is being timed, so it is never held back.
        self.due = effect.into_iter().chain(app.next_deadline().map(at)).min();
    }
}
