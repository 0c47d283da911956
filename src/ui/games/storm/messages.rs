//! The banner above the city, and the summary between waves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use super::creature::Creature;
use super::labels::tag;
use crate::engine::Millis;
use crate::games::storm::{Event, MeteorKind, Refusal, Storm, WaveTally};
use crate::games::{self};
use crate::questions::Notation;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::middle;
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::split::Part::Length;
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::figures;

const MESSAGE_LASTS: Millis = Millis(1800);
const MISS_LASTS: Millis = Millis(900);

/// The answer to a meteor that has just landed, or else a message about the latest event.
pub fn banner(storm: &Storm, scene: &Scene, look: Look) -> Option<Banner> {
    let theme = look.theme;
    if let Some((_, meteor)) = storm.last_landed(look.now) {
        return Some(
            Banner::new(Tone::Bad, meteor.question.solved(Notation::Typeset), theme)
                .after("Landed: ".into()),
        );
    }
    let boss = Creature::of_wave(storm.wave().number, scene.round.origin.seed).name;
    let news = |(at, event): (Millis, &games::Event)| {
        let games::Event::Storm(event) = event else { return None };
        let said = || event.reply(Notation::Typeset);
        let (tone, text, lasts) = match event {
            Event::Missed { typed } => (Tone::Bad, format!("✗ {typed}  {}", said()?), MISS_LASTS),
            Event::Refused(Refusal::OtherForm(_)) => (Tone::Near, said()?, MESSAGE_LASTS),
            Event::Refused(_) => (Tone::Faint, said()?, MESSAGE_LASTS),
            Event::Sighted(MeteorKind::Boss { links, .. }) => (
                Tone::Bad,
                format!("{boss}! It takes {links} answers"),
                MESSAGE_LASTS + MESSAGE_LASTS,
            ),
            Event::Sighted(kind) => {
                (Tone::Glow, tag_meaning(*kind)?, MESSAGE_LASTS + MESSAGE_LASTS)
            }
            Event::BossDown => (Tone::Cheer, format!("★ {boss} is down!"), MESSAGE_LASTS),
            Event::MultiplierRose(times) => {
                (Tone::Near, format!("Points ×{times}!"), MESSAGE_LASTS)
            }
            Event::BombEarned => {
                (Tone::Cheer, "✸ A bomb! Tab clears the sky".into(), MESSAGE_LASTS)
            }
            Event::Slowed | Event::Rebuilt { .. } | Event::Survived => {
                (Tone::Good, said()?, MESSAGE_LASTS)
            }
            _ => return None,
        };
        Some(look.lasts(at, lasts).then(|| Banner::new(tone, text, theme)))
    };
    let feat = scene.cheer(MESSAGE_LASTS, look);
    let feat = feat.map(|(_, feat)| Banner::new(Tone::Cheer, format!("★ {feat}"), theme));
    let remark = scene.remark.as_ref().map(|remark| Banner::new(Tone::Accent, remark, theme));
    feat.or(remark).or_else(|| scene.events().find_map(news)?)
}

/// What the tag on a special meteor means.
pub fn tag_meaning(kind: MeteorKind) -> Option<String> {
    let meaning = match kind {
        MeteorKind::Plain | MeteorKind::Shard | MeteorKind::Boss { .. } => return None,
        MeteorKind::Split => "splits in two",
        MeteorKind::Slow => "slows time",
        MeteorKind::Life => "rebuilds a life",
    };
    Some(format!("{}: it {meaning}", tag(kind)?))
}

pub struct WaveSummary {
    pub wave: u32,
    pub tally: WaveTally,
    pub theme: Theme,
}

impl Widget for WaveSummary {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { wave, tally: WaveTally { hits, misses, landed, points }, theme } = self;
        let praise = if misses + landed == 0 { "Perfect wave" } else { "Wave" };
        let lines = vec![
            Line::styled(format!("{praise} {wave} cleared: +{points}"), theme.strong(Tone::Good)),
            figures(
                &[
                    ("Hits", hits.to_string()),
                    ("Misses", misses.to_string()),
                    ("Landed", landed.to_string()),
                ],
                theme,
            ),
        ];
        let next = format!("WAVE  {}", wave + 1);
        let face = Face::fitting(&next, Rect { height: area.height / 2, ..area }, theme)
            .filter(|&face| face <= Face::Bold);
        let rows = [Length(3), Length(face.map_or(0, |face| face.rows() + 1))];
        let [tally, big] = Split::rows(rows).centred().areas(area);
        Clear.render(middle(tally, 40, 3), buffer);
        Text::from(lines).centered().render(tally, buffer);
        Headline::new(&next, [Tone::Accent, Tone::Glow], theme).render(big, buffer);
    }
}
