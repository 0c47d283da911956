//! A test, for someone who is watching or has finished: their own mark, or else who has finished.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::games::race::{Board, RoomMember};
use crate::games::{AnyRules, Round};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, wrapped};

pub struct TestBoard<'a> {
    pub board: &'a Board,
    pub members: &'a [RoomMember],
    /// The player's own round, if they sat the test.
    pub round: Option<&'a Round>,
    pub theme: Theme,
}

impl Widget for TestBoard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let say = |text: &str, style| wrapped(text, area.width, style);
        let (count, names) = self.board.finished();
        let (big, first, rest) = match self.round {
            Some(round) => {
                let mark = round.summary().figure().to_string();
                let private = format!("Only you and the host can see it.\n\n{count}");
                let words = match round.game().rules() {
                    AnyRules::Sprint(rules) if let Some(count) = rules.questions => {
                        format!("Your mark: {mark} out of {count}")
                    }
                    _ => format!("Your mark: {mark}"),
                };
                (mark, words, private)
            }
            None => {
                let has_sat =
                    |member: &&RoomMember| self.board.standings.of_player(&member.player).is_some();
                let rest = match self.members.iter().filter(|it| it.is_in() && !has_sat(it)).count()
                {
                    0 => "For the marks: s, e and Tab on the title screen.".into(),
                    count => format!("Yet to start: {count}"),
                };
                (String::new(), count, format!("{}\n\n{rest}", names.join(", ")))
            }
        };
        let mut lines = say(&first, theme.strong(Tone::Cheer));
        lines.push(Line::default());
        lines.extend(say(&rest, theme.ink(Tone::Plain)));
        let spare = Rect { height: area.height.saturating_sub(lines.len() as u16 + 2), ..area };
        let face = if big.is_empty() { None } else { Face::fitting(&big, spare, theme) };
        let rows = [face.map_or(0, |face| face.rows() + 2), lines.len() as u16];
        let [top, text] = Split::rows(rows).centred().areas(area);
        Headline::new(&big, [Tone::Cheer, Tone::Good], theme).render(top, buffer);
        Centred(lines).render(text, buffer);
    }
}
