//! How the screen beneath works, and all of its keys.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Context, Screen, back_key, quit_key};
use crate::game::{Round, math};
use crate::tui::frame::Heading;
use crate::tui::keys::{Binding, Bindings, Hint};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::scroll::Scrolling;
use crate::tui::widgets::text::{cell, wrapped};

const KEY_COLUMNS: usize = 12;
const READING_WIDTH: u16 = 76;

/// The event loop handles these on every screen.
const EVERYWHERE: [(&str, &str); 3] =
    [("ctrl-c", "quit"), ("ctrl-z", "suspend"), ("ctrl-l", "redraw")];

pub struct Topic {
    pub text: String,
    pub keys: Vec<Hint>,
}

pub fn how_to_play(round: &Round) -> String {
    match round {
        Round::Math(sprint) => how_to_sprint(sprint.rules()),
        Round::Guess(_) => "Find the secret number in as few guesses as you can. The line shows \
            what is still possible.\nPar is the most that you need if each guess halves it."
            .into(),
        Round::Word(_) => "Find the secret word. After each guess, [A] is a letter in the right \
            place, (A) is a letter that belongs elsewhere, and a small letter is not in the word.\n\
            The score is your best row as a percentage, less a share for each extra guess.\nA hint \
            is the guess that tells you most, even if it can't be the word. It costs no points, \
            but the game then sets no record."
            .into(),
    }
}

fn how_to_sprint(math::Rules { round, ask }: &math::Rules) -> String {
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
    sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence)).join(" ")
}

pub struct Help {
    topic: Topic,
    top: usize,
}

impl Help {
    pub fn new(topic: Topic) -> Self {
        Self { topic, top: 0 }
    }
}

impl Scrolling for Help {
    fn lines(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let mut lines = vec![Line::default()];
        for paragraph in self.topic.text.lines() {
            lines.extend(wrapped(paragraph, width.min(READING_WIDTH), Style::new()));
            lines.push(Line::default());
        }
        let keys =
            self.topic.keys.iter().map(|hint| (hint.key.as_str(), hint.label)).chain(EVERYWHERE);
        lines.extend(keys.map(|(key, label)| {
            Line::from(vec![
                Span::styled(cell(key, KEY_COLUMNS), theme.strong(Tone::Accent)),
                label.into(),
            ])
        }));
        lines
    }

    fn top(&mut self) -> &mut usize {
        &mut self.top
    }
}

impl Bindings for Help {
    fn bindings(&self) -> Vec<Binding<Self>> {
        Self::scroll_keys().into_iter().chain([back_key(), quit_key().minor()]).collect()
    }
}

impl Screen for Help {
    fn heading(&self, _cx: &Context) -> Heading {
        Heading { title: "help".into(), details: Vec::new() }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        self.draw_lines(self.top, area, buffer, cx.theme);
    }
}
