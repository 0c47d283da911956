//! Taking over the terminal, and always putting it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::painter::Painter;
use crate::files::library_panic;
use crate::ui::{Abilities, Canvas};

/// For a terminal that won't say how large it is.
const DEFAULT_SIZE: Size = Size::new(80, 24);

/// Whether the terminal is in our modes just now. It is global because the panic hook must know too.
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped.
///
/// This stands in for ratatui's `Terminal`, which writes on every draw even if nothing changed, and
/// can panic in its `Drop` once the terminal has gone.
pub struct Terminal {
    abilities: Abilities,
    painter: Painter,
}

pub fn size() -> Size {
    let size = terminal::size().ok().filter(|&size| size != (0, 0));
    size.map_or(DEFAULT_SIZE, |(width, height)| Size { width, height })
}

impl Terminal {
    /// `stop` is called after a panic on any thread, since the game can't go on without it.
    pub fn enter(
        abilities: Abilities,
        stop: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if !library_panic::is_being_caught() {
                restore();
                report_panic(panic);
                stop();
            }
        }));
        let mut terminal = Self { abilities, painter: Painter::new(abilities) };
        terminal.resume()?;
        Ok(terminal)
    }

    /// A picture that is no longer on the screen, to draw the next one over.
    pub fn take_spare(&mut self) -> Buffer {
        std::mem::take(&mut self.painter.spare)
    }

    /// Writes what differs from the last picture, all at once.
    pub fn paint(&mut self, picture: Canvas, bell: bool) -> io::Result<()> {
        if !IS_FULL_SCREEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let mut text = self.painter.paint(picture).map_err(io::Error::other)?;
        text.extend(bell.then_some('\x07'));
        io::stdout().write_all(text.as_bytes())?;
        io::stdout().flush()
    }

    /// Makes the next paint write every cell, for when the screen may have been changed under us.
    pub fn repaint_all_next(&mut self) {
        self.painter = Painter::new(self.abilities);
    }

    /// Hands the terminal to the shell and stops. SIGCONT then leads to [`Self::resume`].
    pub fn suspend(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

            // Run straight from a terminal or ssh, there is no shell to bring the game back.
            if getsid(None).is_ok_and(|session| session != getpgrp()) {
                restore();
                if kill_current_process_group(Signal::STOP).is_err() {
                    let _ = self.resume();
                }
            }
        }
    }

    pub fn resume(&mut self) -> io::Result<()> {
        // After a stop that we didn't ask for, the shell may have changed any of the modes.
        restore();
        self.repaint_all_next();
        IS_FULL_SCREEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode().map_err(|why| {
            io::Error::other(format!("the terminal can't pass on single keys: {why}; try --plain"))
        })?;
        queue!(io::stdout(), EnterAlternateScreen, Hide)?;
        // The old Windows console has no such mode, and plays well without it.
        let _ = queue!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Puts the terminal's modes back. Each step is tried even if the last failed, since the terminal may
/// be closing.
fn restore() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        let _ = queue!(io::stdout(), DisableBracketedPaste);
        // The Linux console and GNU screen may have no alternate screen, and would keep the picture.
        let _ = queue!(io::stdout(), ResetColor, Clear(ClearType::All), MoveTo(0, 0));
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
