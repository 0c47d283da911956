//! The things to play, as the title screen lists them.

use itertools::chain;
use ratatui::text::{Line, Span};

use crate::games::ladder::Climb;
use crate::games::{GameKind, Mode, Origin};
use crate::store::OptionsOf;
use crate::ui::games::menu_entry;
use crate::ui::menu_entry::MenuEntry;
use crate::ui::theme::{Theme, Tone};

#[derive(Clone, Copy, PartialEq)]
pub enum MenuItem {
    Train,
    Game(GameKind),
    Ladder,
    Race,
}

const TRAIN: MenuEntry = MenuEntry {
    pitch: "Today's ten minutes, chosen for you.",
    how: &["It finds your level, and brings back what fades."],
    art: "▲ ▲ ▲",
    takes: |_| false,
    dial: None,
};

const LADDER: MenuEntry = MenuEntry {
    pitch: "Climb from 2 + 3 to 80 in 8, and learn the tricks.",
    how: &["Each stage shows you how, then asks.", "Quick already? Go straight to a boss."],
    art: "★ ★ ★",
    takes: |_| false,
    dial: None,
};

const RACE: MenuEntry = MenuEntry {
    pitch: "Race a family or a class on the same questions, live.",
    how: &[
        "One hosts, and the rest type in the code.",
        "Alone? Race the ghosts of the high scores.",
        "Teaching? c sets a class work.",
    ],
    art: "3 2 1",
    takes: |_| false,
    dial: None,
};

/// A browser is in a room already, and has no ghosts but its own.
pub const RACE_IN_A_BROWSER: MenuEntry = MenuEntry {
    pitch: "See who is in the room, and how the last race went.",
    how: &["When the host starts a race, you are called in."],
    ..RACE
};

impl MenuItem {
    /// Train, the games of questions, the ladder and races, and then the guessing games.
    pub fn all() -> Vec<Self> {
        let (arithmetic, guessing): (Vec<_>, Vec<_>) =
            GameKind::ALL.iter().partition(|game| game.asks_questions());
        let items = |games: Vec<GameKind>| games.into_iter().map(Self::Game);
        chain!([Self::Train], items(arithmetic), [Self::Ladder, Self::Race], items(guessing))
            .collect()
    }

    /// The item from which a round of `game` with this `origin` is played.
    pub fn of_round(game: GameKind, origin: &Origin) -> Self {
        match (origin.mode, &origin.stage) {
            (Mode::Train, _) => Self::Train,
            (_, Some(_)) => Self::Ladder,
            (_, None) => Self::Game(game),
        }
    }

    /// Whose options it opens. A race is of the player's own sprint, and the ladder has no settings.
    pub fn options_of(self) -> OptionsOf {
        match self {
            Self::Game(game) => OptionsOf::Game(game),
            Self::Race => OptionsOf::Game(GameKind::default()),
            Self::Train => OptionsOf::Train,
            Self::Ladder => OptionsOf::Ui,
        }
    }

    pub fn game(self) -> Option<GameKind> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    /// The steps of `how` to show. A game's first is about typing and pressing Enter.
    pub fn steps(self, how: &'static [&'static str], uses_enter: bool) -> &'static [&'static str] {
        if uses_enter || self.game().is_none() { how } else { how.get(1..).unwrap_or_default() }
    }

    /// Whether it has a format or a goal to turn to.
    pub fn has_dial(self) -> bool {
        matches!(self, Self::Train | Self::Game(_))
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Game(game) => game.about().title,
            Self::Train => "Train",
            Self::Ladder => "Ladder",
            Self::Race => "Race",
        }
    }

    pub fn menu_entry(self) -> &'static MenuEntry {
        match self {
            Self::Game(game) => menu_entry(game),
            Self::Train => &TRAIN,
            Self::Ladder => &LADDER,
            Self::Race => &RACE,
        }
    }
}

/// Where the player is on the ladder.
pub fn ladder_lines(climb: &Climb, theme: Theme) -> Vec<Line<'static>> {
    let (stage, rank) = (&climb.rungs[climb.current()].stage, climb.rank());
    let line = |name: &'static str, text: String| {
        Line::from(vec![
            Span::styled(name, theme.ink(Tone::Muted)),
            Span::styled(text, theme.strong(Tone::Cheer)),
        ])
    };
    vec![line("Next ", stage.name.clone()), line("Rank ", format!("{rank} of {}", rank.most))]
}
