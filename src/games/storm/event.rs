//! What happens in a storm, and what it says.

use super::meteor::{Meteor, MeteorKind};
use super::wave::WaveTally;
use crate::engine::TooLong;
use crate::engine::text::counted;
use crate::questions::{NeedsShift, Notation, OtherForm};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    WaveBegan(u32),
    /// The meteor that comes next is a special or a boss.
    Sighted(MeteorKind),
    /// A question has appeared: on a new meteor, on a shard, or as a boss's next link.
    Incoming(Box<Meteor>),
    Hit {
        meteor: Box<Meteor>,
        points: usize,
    },
    /// The shot hit nothing, and has jammed the gun.
    Missed {
        typed: String,
    },
    Landed {
        meteor: Box<Meteor>,
        lives: u8,
    },
    Bombed(Vec<Meteor>),
    Split,
    Slowed,
    Rebuilt {
        lives: u8,
    },
    BossDown,
    MultiplierRose(usize),
    BombEarned,
    WaveEnded(WaveTally),
    /// The last wave has ended with the city standing.
    Survived,
    /// The input did nothing, and cost nothing.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("Please type a number.")]
    NotANumber,
    #[error(transparent)]
    NeedsShift(#[from] NeedsShift),
    #[error(transparent)]
    OtherForm(#[from] OtherForm),
    #[error("The gun is jammed, and can hold no more shots.")]
    Jammed,
    #[error("You have no bomb.")]
    NoBomb,
    #[error("There is nothing to bomb.")]
    EmptySky,
}

impl Event {
    pub fn reply(&self, notation: Notation) -> Option<String> {
        Some(match self {
            Self::WaveBegan(number) => format!("Wave {number}."),
            Self::Sighted(kind) => return warning(*kind),
            Self::Incoming(meteor) => format!("Incoming: {}", meteor.question.text(notation)),
            Self::Hit { meteor, points } => {
                format!("Hit: {}. {points} points.", meteor.question.solved(notation))
            }
            Self::Missed { .. } => "Miss.".into(),
            Self::Landed { meteor, lives: left } => {
                format!("Landed: {}. {} left.", meteor.question.solved(notation), lives(*left))
            }
            Self::Bombed(meteors) => format!("Bombed: {}.", counted(meteors.len(), "meteor")),
            Self::Split => "It splits in two.".into(),
            Self::Slowed => "Time slows.".into(),
            Self::Rebuilt { lives: left } => format!("Rebuilt: {} left.", lives(*left)),
            Self::BossDown => "The boss is down.".into(),
            Self::MultiplierRose(multiplier) => format!("Multiplier: {multiplier}."),
            Self::BombEarned => "You earned a bomb.".into(),
            Self::WaveEnded(WaveTally { hits, misses, landed, points }) => {
                let [hits, misses] = [counted(*hits, "hit"), counted(*misses, "miss")];
                format!("Tally: {hits}, {misses}, {landed} landed, {points} points.")
            }
            Self::Survived => "The storm has passed, and the city stands.".into(),
            Self::Refused(refusal) => refusal.to_string(),
        })
    }
}

fn warning(kind: MeteorKind) -> Option<String> {
    Some(match kind {
        MeteorKind::Plain | MeteorKind::Shard => return None,
        MeteorKind::Split => "The next one splits in two.".into(),
        MeteorKind::Slow => "The next one slows time.".into(),
        MeteorKind::Life => "The next one rebuilds a life.".into(),
        MeteorKind::Boss { links, .. } => format!("Boss: a chain of {links} questions."),
    })
}

/// `1 life`, `3 lives`.
pub fn lives(count: u8) -> String {
    format!("{count} {}", if count == 1 { "life" } else { "lives" })
}
