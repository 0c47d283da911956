//! How the word game is asked for, dealt and put in words.

use std::fmt::Display;

use itertools::Itertools;

use super::daily::daily_word;
use super::game::WordGame;
use super::lettering::Lettering;
use super::list::WordList;
use super::settings::Rules;
use super::spelling::Word;
use super::vocabulary::{BUILT_IN_LENGTHS, Vocabulary};
use super::words::Words;
use crate::engine::text::counted;
use crate::games::common::origin::{Mode, Origin};
use crate::games::common::rules::{
    About, Asked, AskedError, Deal, GameRules, Overrides, OwnList, Preset, in_words,
};
use crate::settings::{SettingError, Settings};

impl GameRules for Rules {
    type Game = WordGame;

    const ABOUT: About = About {
        name: "word",
        title: "Word",
        asks_questions: false,
        daily_mode: Mode::Set,
        flags: &[],
        result: |summary| summary.score.with_decimal(),
    };

    /// A secret or an own list sets the length, unless one is asked for.
    fn with_overrides(
        self,
        overrides: &Overrides,
        notes: &mut Vec<String>,
    ) -> Result<Self, SettingError> {
        let mut rules = self.with(&overrides.changes)?;
        let length = overrides.changes.contains_key("length").then_some(rules.length.into());
        if let Some(letters) =
            rules.secret(overrides.secret.as_deref())?.map(|secret| secret.length())
        {
            if let Some(length) = length.filter(|&length| length != letters) {
                return Err(refused(format!(
                    "the secret has {letters} letters, but the length is {length}"
                )));
            }
            rules.length = letters as u8;
        }
        if let Some(OwnList { name, text }) = &overrides.list {
            let list =
                WordList::read(text, length).map_err(|why| refused(format!("{name} {why}")))?;
            notes.extend(list.notes(name));
            rules.vocabulary = Vocabulary::own(list.words);
        }
        if overrides.secret.is_none() {
            rules.check_drawable()?;
        }
        Ok(rules)
    }

    fn deal(&self, deal: Deal) -> Result<WordGame, SettingError> {
        let set = self.secret(deal.secret.as_deref())?.or_else(|| deal.day.map(daily_word));
        let secret = set.or_else(|| self.vocabulary.draw(self.length.into(), deal.seed));
        Ok(WordGame::new(
            self.clone(),
            secret.ok_or_else(|| refused("there are no words to draw"))?,
        ))
    }

    fn recorded(mut self, asked: &Asked) -> Result<WordGame, AskedError> {
        if asked.own_words {
            self.vocabulary = Vocabulary::own(Words::default());
        }
        let secret =
            asked.secret(|text| Word::read(text, Lettering::named(asked.lettering)?).ok())?;
        Ok(WordGame::new(self, secret))
    }

    fn label(&self, _origin: &Origin, _preset: Option<&Preset>) -> String {
        let own_words = self.has_own_words().then(|| "own words".into());
        let others = in_words(self.changes_from(&Self::default()), &["length"]);
        std::iter::once(counted(self.length.into(), "letter"))
            .chain(own_words)
            .chain(others)
            .join(" · ")
    }

    fn has_own_words(&self) -> bool {
        self.vocabulary.is_own()
    }
}

impl Rules {
    /// A secret is Turkish if its list is, or by its own letters.
    fn secret(&self, typed: Option<&str>) -> Result<Option<Word>, SettingError> {
        let read = |text| match self.vocabulary.lettering() {
            Lettering::Turkish => Word::read(text, Lettering::Turkish),
            _ => text.parse(),
        };
        typed.map(read).transpose().map_err(refused)
    }

    fn check_drawable(&self) -> Result<(), SettingError> {
        if self.vocabulary.is_own() || BUILT_IN_LENGTHS.contains(&self.length.into()) {
            return Ok(());
        }
        let (shortest, longest) = BUILT_IN_LENGTHS.into_inner();
        let message = format!(
            "`length` must be a whole number from {shortest} to {longest}, not {}; \
             other lengths need your own word list or secret",
            self.length
        );
        Err(SettingError::new(&["length"], message))
    }
}

fn refused(why: impl Display) -> SettingError {
    SettingError::new(&[], why.to_string())
}
