//! The sprint in play: the countdown, the question, the banner and the fastest times.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Cover, Scene, fastest, is_roomy, question, side_width};
use crate::game::Millis;
use crate::game::math::Round;
use crate::report::lines;
use crate::tui::screens::Context;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::bar::{gauge, track};
use crate::tui::widgets::big::Digits;
use crate::tui::widgets::text::{centred, stacked};
use crate::tui::widgets::{Rows, panel, split_right};

/// The banner and the line of figures.
const COMPACT_FOOT: u16 = 2;
/// A box's border and padding, and in rows also the banner.
const BOX_COLUMNS: u16 = 4;
const BOX_ROWS: u16 = 3;

fn bar_rows(scene: &Scene) -> u16 {
    1 + u16::from(scene.ghost.is_some())
}

fn question_rows(round: &Round, width: u16) -> u16 {
    round.question().map_or(0, |open| question::rows(open, width))
}

pub fn least_rows(scene: &Scene, round: &Round, width: u16) -> u16 {
    bar_rows(scene) + question_rows(round, width) + COMPACT_FOOT
}

pub fn draw(
    scene: &Scene,
    round: &Round,
    cover: Option<Cover>,
    area: Rect,
    buffer: &mut Buffer,
    cx: &Context,
) {
    let theme = cx.theme;
    let mut rows = Rows(area);
    let bars = std::iter::once(countdown(scene, round, area.width, cx))
        .chain(ghost(scene, round, area.width, theme));
    stacked(bars, rows.top(bar_rows(scene)), buffer);

    let [main, side] = split_right(rows.0, side_width(area));
    if is_roomy(area)
        && question_rows(round, main.width.saturating_sub(BOX_COLUMNS)) + BOX_ROWS <= main.height
    {
        fastest::draw_panel(scene, round, side, buffer, theme);
        rows = Rows(panel("", main, buffer, theme));
    } else {
        centred(vec![fastest::line(round, theme)], rows.bottom(1), buffer);
    }
    if let Some(Cover::Other(draw)) = cover {
        return draw(rows.0, buffer);
    }
    scene.draw_banner(rows.bottom(1), buffer, theme);
    match (cover, round.question()) {
        (Some(Cover::CountIn(seconds)), _) => {
            let count = seconds.to_string();
            let words =
                question::lay_out(rows.0, 1, &Digits::new(&count, theme.ink(Tone::Accent)), buffer);
            centred(vec![Line::from(format!("Get ready: {seconds}"))], words, buffer);
        }
        (_, Some(open)) => {
            question::draw(open, round.rules(), scene.engine.entry(), rows.0, buffer, theme)
        }
        (_, None) => {}
    }
}

/// The time left, or with no clock, the questions done.
fn countdown(scene: &Scene, round: &Round, width: u16, cx: &Context) -> Line<'static> {
    let (theme, rules) = (cx.theme, &round.rules().round);
    let done = round.closed().len();
    let progress = rules.questions.map(|count| {
        let digits = count.to_string().len();
        (
            done as f64 / f64::from(count),
            format!("{:>digits$} of {count}", (done + 1).min(count.into())),
        )
    });
    let Some(length) = rules.countdown() else {
        let (share, label) = progress.unwrap_or_default();
        return gauge(
            share,
            theme.ink(Tone::Good),
            Span::styled(label, theme.strong(Tone::Plain)),
            width,
            theme,
        );
    };
    let left = length - scene.clock();
    if left == Millis::ZERO {
        let text = format!("{:^1$}", "Time's up: this is the last question", width.into());
        return Span::styled(text, theme.fill(Tone::Bad)).into();
    }
    // In a round no longer than the warning, only the last half is low.
    let low_from = Millis::from_seconds(cx.arcade.config.ui.low_time);
    let is_low = left <= if low_from < length { low_from } else { Millis(length.0 / 2) };
    let digits = length.seconds(1).len();
    let count = progress.map(|(_, label)| format!("{label} ·")).unwrap_or_default();
    let label = format!("{count} {:>digits$} s{}", left.seconds(1), if is_low { '!' } else { ' ' });
    let (bar, label_style) = match is_low {
        true => (theme.ink(Tone::Bad), theme.fill(Tone::Bad)),
        false => (theme.ink(Tone::Accent), theme.strong(Tone::Plain)),
    };
    gauge(left.0 as f64 / length.0 as f64, bar, Span::styled(label, label_style), width, theme)
}

/// The player's right answers beside the ghost's, and the lead.
fn ghost(scene: &Scene, round: &Round, width: u16, theme: Theme) -> Option<Line<'static>> {
    const LEAD_COLUMNS: u16 = "v 1.0 s behind".len() as u16;
    const SHORTEST_LANE: usize = 6;
    const LABEL_COLUMNS: u16 = "You 10 Ghost 10 ".len() as u16;
    let ghost = scene.ghost.as_ref()?;
    let now = scene.engine.now();
    let (lead, correct) = (ghost.lead(round, now), round.right().count());
    let (tone, sign) = match lead.side {
        Ordering::Greater => (Tone::Good, '▲'),
        Ordering::Equal => (Tone::Plain, '='),
        Ordering::Less => (Tone::Bad, '▼'),
    };
    let lane = |name: &str, count: usize, tone| {
        let label = Span::styled(format!("{name} {count:>2} "), theme.strong(Tone::Plain));
        let room = usize::from(width.saturating_sub(LEAD_COLUMNS + LABEL_COLUMNS) / 2);
        let share = count as f64 / ghost.total().max(correct) as f64;
        let room = if room < SHORTEST_LANE { 1 } else { room };
        [vec![label], track(share, theme.ink(tone), room, theme)].concat()
    };
    let lead = Span::styled(format!("{sign} {}", lines::lead(lead)), theme.strong(tone));
    Some(
        [
            lane("You", correct, Tone::Good),
            lane("Ghost", ghost.correct(now), Tone::Cheer),
            vec![lead],
        ]
        .concat()
        .into(),
    )
}
