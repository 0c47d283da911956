//! Train on the title screen: the test that the player trains for, and today's practice.

use itertools::{Itertools, chain};
use ratatui::text::{Line, Span};

use super::card::dial;
use crate::engine::text::counted;
use crate::session::{Overview, Plan, Request, SessionError};
use crate::ui::context::Context;
use crate::ui::screens::format;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::text::{pips, wrapped};

/// A day's practice, in minutes.
const DAILY: usize = 10;

/// A preset may have gone from the config file since it was chosen.
fn goal(cx: &Context) -> Option<&str> {
    cx.preferences.goal().filter(|name| cx.config.preset_names().contains(name))
}

pub fn train_plan(cx: &Context) -> Result<Plan, SessionError> {
    let request = goal(cx).map(|name| Request { preset: Some(name.into()), ..Request::default() });
    Plan::train(cx.config.train.length(), request.map(|it| cx.jobs.plan(&it)).transpose()?, None)
}

pub fn step_goal(by: isize, cx: &mut Context) {
    let goals = chain([None], cx.config.preset_names().into_iter().map(Some)).collect_vec();
    let place = goals.iter().position(|&name| name == goal(cx)).unwrap_or(0);
    let next = goals[cycled(place, by, goals.len())].map(String::from);
    cx.prefer(move |preferences| preferences.goal.clone_from(&next));
}

pub fn train_lines(
    overview: Option<&Overview>,
    tables: &str,
    forecast: Option<&str>,
    width: u16,
    cx: &Context,
) -> Vec<Line<'static>> {
    let theme = cx.theme;
    let name = match goal(cx) {
        _ if !tables.is_empty() => format!("Table {tables}"),
        Some(name) => format!("For {}", format::about(Some(name)).0),
        None => "Whatever I need".into(),
    };
    let today = overview.map(|overview| overview.practised_today).unwrap_or_default();
    let minutes = today.time.minutes_played() as usize;
    let mut practice = Line::from(Span::styled("Today ", theme.ink(Tone::Muted)));
    practice.extend(pips(minutes.min(DAILY), DAILY, Tone::Good, theme));
    practice.push_span(Span::styled(format!(" {minutes} min"), theme.strong(Tone::Cheer)));
    let answers =
        Span::styled(format!(" · {}", counted(today.answers, "answer")), theme.ink(Tone::Muted));
    if today.answers > 0 && practice.width() + answers.width() <= width.into() {
        practice.push_span(answers);
    }
    let forecast =
        forecast.map(|text| wrapped(text, width, theme.ink(Tone::Glow))).unwrap_or_default();
    chain([Line::from_iter(dial(&name, theme)), practice], forecast).collect()
}
