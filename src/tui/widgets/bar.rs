//! A horizontal bar with a figure at its end.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::theme::{Theme, Tone};

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// `share` of `width` columns filled, to an eighth of a column. Any share is safe, unlike with
/// ratatui's gauge, which panics outside 0 to 1.
pub fn filled(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * (width * EIGHTHS.len()) as f64).round() as usize;
    "█".repeat(eighths / EIGHTHS.len()) + EIGHTHS[eighths % EIGHTHS.len()]
}

/// A bar on its track and then a gap, `width` columns in all.
pub fn track(share: f64, style: Style, width: usize, theme: Theme) -> Vec<Span<'static>> {
    let width = width.saturating_sub(1);
    let filled = filled(share, width);
    let rest = "░".repeat(width - filled.chars().count());
    vec![Span::styled(filled, style), Span::styled(rest, theme.ink(Tone::Muted)), " ".into()]
}

/// A track with a label after it.
pub fn gauge(
    share: f64,
    style: Style,
    label: Span<'static>,
    width: u16,
    theme: Theme,
) -> Line<'static> {
    let track = track(share, style, usize::from(width).saturating_sub(label.width()), theme);
    [track, vec![label]].concat().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_share_and_any_width_can_be_drawn() {
        let drawn =
            |share, width| gauge(share, Style::new(), "9".into(), width, Theme::Mono).to_string();
        assert_eq!(
            [drawn(0.375, 6), drawn(7.0, 4), drawn(f64::NAN, 4)],
            ["█▌░░ 9", "██ 9", "░░ 9"]
        );
        assert_eq!(drawn(0.5, 0), " 9");
    }
}
