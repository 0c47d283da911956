//! The storm's settings.

use super::climb::LEVELS;
use super::dealer;
use crate::questions::QuestionRules;
use crate::settings::{
    Changes, Flag, Kind, OrOff, Setting, SettingError, Settings, Stepped, Whole, settings,
};

/// Every storm ends here, so that even a faultless player's round comes to an end.
pub const LAST_WAVE: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub lives: u8,
    /// The first wave.
    pub wave: u32,
    /// How many waves the player must survive to win.
    pub waves: Option<u32>,
    /// The speed, as a percentage of the usual one.
    pub pace: u32,
    /// The percentage by which each wave shortens the gap between meteors.
    pub speedup: u32,
    pub specials: bool,
    pub bosses: bool,
    pub bombs: bool,
    /// Whether each wave picks its own questions, in place of `ask`.
    pub climb: bool,
    pub ask: QuestionRules,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            lives: 3,
            wave: 1,
            waves: None,
            pace: 100,
            speedup: 15,
            specials: true,
            bosses: true,
            bombs: true,
            climb: true,
            ask: QuestionRules::default(),
        }
    }
}

impl Settings for Rules {
    fn all() -> Vec<Setting<Self>> {
        let own = settings! {
            /// Each meteor that lands takes one.
            "lives" => lives: Whole(1, 9),
            /// Skips the slow start.
            "wave" as "First wave" => wave: Self::WAVE,
            /// Win by surviving this many, or play to the last life.
            "waves" as "Waves to win" => waves: OrOff(Self::WAVE),
            /// As a percentage; 50 suits a young child.
            "pace" as "Speed" => pace: Stepped(Whole(25, 400), &[25, 50, 75, 100, 150, 200, 300, 400]),
            /// The percentage by which each wave comes thicker.
            "speedup" as "Speed-up" => speedup: Whole(0, 50),
            /// Meteors that split, slow time or rebuild a life.
            "specials" => specials: Flag,
            /// A chain of questions in every fifth wave.
            "bosses" => bosses: Flag,
            /// A long streak earns a bomb.
            "bombs" => bombs: Flag,
            /// The questions get harder, wave by wave. Turn it off to choose what is asked.
            "climb" => climb: Flag,
        };
        let inside = |ask: Setting<_>| ask.inside(|all: &Self| &all.ask, |all| &mut all.ask);
        own.into_iter().chain(QuestionRules::all().into_iter().map(inside)).collect()
    }

    /// `climb` and the question settings exclude each other, so changing either resets the other.
    fn make_way(&mut self, changes: &Changes) {
        if changes.get("climb").and_then(|climb| Flag.read(climb)) == Some(true) {
            self.ask = QuestionRules::default();
        }
        self.climb &= about_questions(changes).is_empty();
        self.ask.make_way(changes);
    }

    fn check(&self) -> Result<(), SettingError> {
        if self.ask.choices {
            let message = "a storm's answers are typed, so `choices` must be false";
            return Err(SettingError::new(&["choices"], message));
        }
        if self.last_wave() > LAST_WAVE {
            let message = format!("a storm ends with wave {LAST_WAVE}; lower `waves` or `wave`");
            return Err(SettingError::new(&["waves", "wave"], message));
        }
        if !self.climb {
            return dealer::check(&self.ask.allowing_regrouping());
        }
        if let Some((name, _)) = self.ask.changes_from(&QuestionRules::default()).first() {
            let message = format!("`climb` picks the questions, so it can't go with `{name}`");
            return Err(SettingError::new(&["climb", name], message));
        }
        Ok(())
    }
}

impl Rules {
    pub const WAVE: Whole<u32> = Whole(1, LAST_WAVE);

    pub fn last_wave(&self) -> u32 {
        self.waves.map_or(LAST_WAVE, |waves| self.wave + waves - 1)
    }

    /// What the first wave asks.
    pub fn first_questions(&self) -> &QuestionRules {
        match LEVELS.iter().rfind(|level| level.first_wave <= self.wave) {
            Some(level) if self.climb => &level.ask,
            _ => &self.ask,
        }
    }

    /// Whether the setting `name` comes from a preset, where one is played.
    pub fn is_fixed_by_a_preset(name: &str) -> bool {
        name == "climb" || QuestionRules::all().iter().any(|setting| setting.name == name)
    }

    /// If so, Space is part of an answer such as `1 1/2`, and doesn't fire.
    pub fn asks_fractions(&self) -> bool {
        self.ask.asks_fractions()
    }
}

/// Those of `changes` that say what is asked. `choices` says only how it is answered.
pub fn about_questions(changes: &Changes) -> Changes {
    let names = QuestionRules::all().into_iter().map(|setting| setting.name);
    let change = |name: &str| Some((name.into(), changes.get(name)?.clone()));
    names.filter(|&name| name != "choices").filter_map(change).collect()
}
