//! The sprint in play: the countdown, the question, the banner and the fastest times.

use std::cmp::Ordering;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use sprint::Sprint;

use super::fastest;
use crate::engine::text::{percent, seconds};
use crate::engine::{Input, Millis, Summary};
use crate::games::{Event, sprint};
use crate::questions::{Notation, Question, Verdict};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::scene::{Cover, Scene, is_roomy, side_width};
use crate::tui::theme::{Theme, Tone};
use crate::tui::view::{Move, View};
use crate::tui::widgets::area::{Rows, panel, split_right};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::bar::{gauge, track};
use crate::tui::widgets::big::Digits;
use crate::tui::widgets::chart::Chart;
use crate::tui::widgets::page::Page;
use crate::tui::widgets::question;
use crate::tui::widgets::question::lay_out;
use crate::tui::widgets::text::{centred, figures, stacked, wrapped};

/// The banner and the line of figures.
const COMPACT_FOOT: u16 = 2;
/// A box's border and padding, and in rows also the banner.
const BOX_COLUMNS: u16 = 4;
const BOX_ROWS: u16 = 3;

fn bar_rows(scene: &Scene) -> u16 {
    1 + u16::from(scene.ghost.is_some())
}

fn question_rows(round: &Sprint, width: u16) -> u16 {
    round.question().map_or(0, |open| question::rows(open, width))
}

fn draw(
    scene: &Scene,
    round: &Sprint,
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
            let words = lay_out(rows.0, 1, &Digits::new(&count, theme.ink(Tone::Accent)), buffer);
            centred(vec![Line::from(format!("Get ready: {seconds}"))], words, buffer);
        }
        (_, Some(open)) => question::draw(
            open,
            &round.rules().ask,
            scene.round.engine.entry(),
            rows.0,
            buffer,
            theme,
        ),
        (_, None) => {}
    }
}

/// The time left, or with no clock, the questions done.
fn countdown(scene: &Scene, round: &Sprint, width: u16, cx: &Context) -> Line<'static> {
    let (theme, rules) = (cx.theme, round.rules());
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
    let left = round.time_left(scene.clock()).unwrap_or_default();
    if left == Millis::ZERO {
        let text = format!("{:^1$}", "Time's up: this is the last question", width.into());
        return Span::styled(text, theme.fill(Tone::Bad)).into();
    }
    // In a round no longer than the warning, only the last half is low.
    let low_from = Millis::from_seconds(cx.session.config.ui.low_time);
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
fn ghost(scene: &Scene, round: &Sprint, width: u16, theme: Theme) -> Option<Line<'static>> {
    const LEAD_COLUMNS: u16 = "v 1.0 s behind".len() as u16;
    const SHORTEST_LANE: usize = 6;
    const LABEL_COLUMNS: u16 = "You 10 Ghost 10 ".len() as u16;
    let ghost = scene.ghost.as_ref()?;
    let now = scene.round.engine.now();
    let (lead, correct) = (ghost.lead(round.progress(), now), round.progress().0);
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
    let lead = Span::styled(format!("{sign} {lead}"), theme.strong(tone));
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

const CORRECT_LASTS: Millis = Millis(1000);
const CHEER_LASTS: Millis = Millis(1500);
const TALLEST_CHART: u16 = 10;
/// A chart with fewer rows than this goes without its box.
const BOXED_CHART: u16 = 6;

impl View for Sprint {
    fn draw(
        &self,
        scene: &Scene,
        cover: Option<Cover>,
        area: Rect,
        buffer: &mut Buffer,
        cx: &Context,
    ) {
        draw(scene, self, cover, area, buffer, cx);
    }

    fn banner(&self, scene: &Scene, event: &Event) -> Option<(Banner, Option<Millis>)> {
        let (Event::Sprint(event), message) = (event, event.reply(Notation::Typeset)?) else {
            return None;
        };
        let beside = |tone, sign: char, typed| Banner {
            lead: format!("{sign} {typed}"),
            ..Banner::new(tone, format!("  {message}"))
        };
        // Of a long question, the answer is the part to keep.
        let revealing = |tone, word, question: &Question| Banner {
            lead: format!("{word}: {}", question.lead_in(Notation::Typeset)),
            ..Banner::new(tone, question.answer_text() + ".")
        };
        let banner = match event {
            sprint::Event::Answered { verdict: Verdict::Correct, took, .. }
                if self.last_is_fastest()
                    && (self.progress().0 > 1 || scene.records().is_beaten_by(*took)) =>
            {
                let best = if scene.records().is_beaten_by(*took) { "record" } else { "fastest" };
                let cheer = format!("★ {message} New {best}: {}", took.shown(2));
                return Some((Banner::new(Tone::Cheer, cheer), Some(CHEER_LASTS)));
            }
            sprint::Event::Answered { verdict: Verdict::Correct, .. } => {
                return Some((
                    Banner::new(Tone::Good, format!("✓ {message}")),
                    Some(CORRECT_LASTS),
                ));
            }
            sprint::Event::Answered { verdict: Verdict::Close, typed, .. } => {
                beside(Tone::Near, '≈', typed)
            }
            sprint::Event::Answered { typed, .. } => beside(Tone::Bad, '✗', typed),
            sprint::Event::Missed { question, .. } => revealing(Tone::Bad, "No", question),
            sprint::Event::Skipped(question) => revealing(Tone::Accent, "Skipped", question),
            _ => Banner::new(Tone::Muted, message),
        };
        Some((banner, None))
    }

    fn moves(&self) -> Vec<(Key, &'static str, Move)> {
        let choose = |key| (Key::Char(key), "choose", Move::Input(Input::Type(key)));
        let mut moves = match self.rules().ask.choices {
            true => ('1'..='4').map(choose).collect(),
            false => vec![(Key::Enter, "answer", Move::Input(Input::Submit))],
        };
        moves.extend(self.rules().skip.then_some((Key::Tab, "skip", Move::Input(Input::Skip))));
        moves
    }

    fn how_to_play(&self) -> String {
        let (round, ask) = (self.rules(), &self.rules().ask);
        let penalty = format!("Each miss takes {} off your score.", round.wrong_penalty);
        let sentences = [
            (true, "Work out each question."),
            (ask.operators > 1, "Multiply and divide before you add and subtract."),
            (ask.missing_operands > 0, "Where there is a ?, find the number that it stands for."),
            (round.auto_submit, "A right answer needs no Enter."),
            (!round.retry, "You get one try."),
            (round.has_penalty(), &penalty),
            (true, "\nEach answer is timed, and the fastest are listed."),
            (round.seconds.is_some(), "A round paused during its countdown sets no record."),
        ];
        sentences
            .into_iter()
            .filter_map(|(applies, sentence)| applies.then_some(sentence))
            .join(" ")
    }

    fn least_rows(&self, scene: &Scene, width: u16) -> u16 {
        bar_rows(scene) + question_rows(self, width) + COMPACT_FOOT
    }

    fn results(&self, summary: &Summary, width: u16, theme: Theme) -> Page<'_> {
        let mut text = vec![figures(
            &[("First try", percent(summary.accuracy())), ("Mean time", seconds(self.mean_time()))],
            theme,
        )];
        // The answer that the player never got to see.
        if let Some(unseen) = self.log().next_back().filter(|turn| !turn.is_right()) {
            let solved = format!("Last question: {}", unseen.question.solved(Notation::Typeset));
            text.extend(wrapped(&solved, width, theme.ink(Tone::Near)));
        }
        let most = if self.closed().is_empty() { 0 } else { TALLEST_CHART };
        let picture =
            Box::new(move |area, buffer: &mut Buffer| draw_pace(self, area, buffer, theme));
        Page {
            headline: self.score().to_string(),
            text,
            picture_rows: (most.min(BOXED_CHART), most),
            picture,
        }
    }
}

fn draw_pace(round: &Sprint, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let inner = if area.height >= BOXED_CHART {
        panel("Pace: time for each question", area, buffer, theme)
    } else {
        area
    };
    Chart { columns: &round.closed().iter().map(fastest::pace).collect_vec(), unit: Some(" s") }
        .draw(inner, buffer, theme);
}
