//! The top of the title screen: the name, and how the player stands today.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::engine::Millis;
use crate::engine::text::counted;
use crate::games::GameKind;
use crate::session::Overview;
use crate::ui::look::Look;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::fit;

const NAME: &str = "RECKON";
const SPACED: &str = "R E C K O N";
const NAME_COLUMNS: usize = 12;
const GLINT: Millis = Millis(700);
const STANDING_WIDTH: u16 = 33;

pub struct Masthead<'a> {
    pub player: String,
    pub overview: Option<&'a Overview>,
    /// When the screen opened.
    pub opened: Millis,
    pub has_sound: bool,
    pub look: Look<'a>,
}

impl Masthead<'_> {
    /// The day streak and today's practice, if there are any, each followed by its `words`.
    fn practice(&self, words: [&str; 2]) -> impl Iterator<Item = String> {
        let days = self.overview.map_or(0, |overview| overview.day_streak);
        let minutes =
            self.overview.map_or(0, |overview| overview.practised_today.time.minutes_played());
        let streak = (days > 0).then(|| counted(days, "day") + words[0]);
        streak.into_iter().chain((minutes > 0).then(|| format!("{minutes} min{}", words[1])))
    }

    fn is_done(&self, game: GameKind) -> bool {
        self.overview.is_some_and(|overview| overview.dailies.contains(&game))
    }

    fn daily(&self, game: GameKind) -> Span<'static> {
        let (sign, tone) =
            if self.is_done(game) { ('✓', Tone::Good) } else { ('○', Tone::Muted) };
        Span::styled(format!("  {sign} {:<6}", game.about().title), self.look.theme.ink(tone))
    }
}

/// As many of the first `parts` as fit whole in `width`.
fn whole_parts(parts: impl Iterator<Item = String>, width: usize) -> String {
    let mut text = String::new();
    for part in parts {
        if text.width() + part.width() > width {
            break;
        }
        text += &part;
    }
    text
}

impl Widget for Masthead<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.look.theme;
        let player = Span::styled(fit(&self.player, NAME_COLUMNS), theme.strong(Tone::Cheer));
        if area.height < Face::Bold.rows() {
            let done = GameKind::ALL.iter().filter(|&&game| self.is_done(game)).count();
            let daily = format!("daily {done}/{}", GameKind::ALL.len());
            let room = usize::from(area.width).saturating_sub(NAME.len() + 2 + player.width());
            let parts = self.practice(["", ""]).chain([daily]).take(2);
            let standing = whole_parts(parts.map(|part| format!(" · {part}")), room);
            Line::from(vec![player, Span::styled(standing, theme.ink(Tone::Muted))])
                .right_aligned()
                .render(area, buffer);
            return Span::styled(format!(" {NAME} "), theme.fill(Tone::Accent))
                .render(area, buffer);
        }
        let face = Face::within(area.height, theme).next().unwrap_or(Face::Bold);
        let [name, standing] = Split::columns([Length(face.width(SPACED)), Fill(1)]).areas(area);
        Clear.render(name, buffer);
        Headline {
            glint: self.look.effect(self.opened, GLINT),
            ..Headline::new(SPACED, [Tone::Accent, Tone::Glow], theme)
        }
        .render(name, buffer);
        let room = usize::from(standing.width.min(STANDING_WIDTH));
        let climb = self.overview.and_then(|overview| overview.climb.as_ref());
        let rank = climb.map(|climb| format!(" · {}", climb.rank())).unwrap_or_default();
        let player = Span {
            content: fit(&player.content, room.saturating_sub(rank.width())).into(),
            ..player
        };
        let wordings = [[" in a row", " today"], [" in a row", ""], ["", ""]];
        let mut wordings = wordings.into_iter().map(|words| self.practice(words).join(" · "));
        let practice = wordings.find(|text| text.width() <= room).unwrap_or_default();
        let mut lines = vec![
            Line::from(vec![player, Span::styled(rank, theme.ink(Tone::Glow))]),
            Line::styled(practice, theme.ink(Tone::Near)),
            Line::from(vec![
                Span::styled(self.look.taps.wording("d", ""), theme.strong(Tone::Accent)),
                Span::styled(
                    self.look.taps.wording(" plays today's daily", "Today's daily"),
                    theme.ink(Tone::Muted),
                ),
            ]),
        ];
        lines.extend(
            GameKind::ALL
                .chunks(2)
                .map(|games| games.iter().map(|&game| self.daily(game)).collect()),
        );
        let sound = if self.has_sound { " turns sound off" } else { " turns sound on" };
        if !self.look.taps.is_touch {
            lines.push(Line::from(vec![
                Span::styled("m", theme.strong(Tone::Accent)),
                Span::styled(sound, theme.ink(Tone::Muted)),
            ]));
        }
        let standing = Rect {
            x: standing.right().saturating_sub(STANDING_WIDTH).max(standing.x),
            ..middle(standing, STANDING_WIDTH, lines.len() as u16)
        };
        Clear.render(standing, buffer);
        Text::from(lines).right_aligned().render(standing, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::TimePlayed;
    use crate::ui::look::Animation;
    use crate::ui::taps::Taps;
    use crate::ui::theme::Theme;

    #[test]
    fn a_streak_is_never_clipped_into_a_shorter_one() {
        let (animation, taps) = (Animation::default(), Taps::default());
        let practised_today = TimePlayed { time: Millis::from_seconds(720), answers: 1, days: 1 };
        let overview = Overview { day_streak: 14, practised_today, ..Overview::default() };
        for (width, height, expected) in [
            (122, 6, " 14 days in a row · 12 min today"),
            (78, 6, " 14 days in a row · 12 min"),
            (70, 6, " 14 days · 12 min"),
            (38, 1, " Wolfeschleg… · 14 days"),
        ] {
            let look = animation.look(Theme::default(), Millis::ZERO, false, &taps);
            let (player, opened) = ("Wolfeschlegelstein".into(), Millis::ZERO);
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            Masthead { player, overview: Some(&overview), opened, has_sound: false, look }
                .render(buffer.area, &mut buffer);
            let text = buffer.content.iter().map(|cell| cell.symbol()).join("");
            assert!(text.contains(expected), "{text}");
        }
    }
}
