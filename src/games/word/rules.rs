//! How the word game is asked for, dealt and put in words.

use std::fmt::Display;

use itertools::Itertools;

use super::daily::daily_word;
use super::game::WordGame;
use super::letters::Word;
use super::list::WordList;
use super::settings::Rules;
use super::vocabulary::Vocabulary;
use crate::engine::text::counted;
use crate::games::origin::{Mode, Origin};
use crate::games::rules::{
    About, Asked, AskedError, Deal, GameRules, OwnList, Preset, Wishes, in_words,
};
use crate::settings::{SettingError, Settings};

impl GameRules for Rules {
    type Game = WordGame;

    const ABOUT: About = About {
        name: "word",
        title: "Word",
        is_guessing: true,
        daily_mode: Mode::Set,
        flags: &[],
        result: |summary| summary.score.with_decimal(),
    };

    /// A secret or an own list sets the length, unless one is asked for.
    fn wished(self, wishes: &Wishes, notes: &mut Vec<String>) -> Result<Self, SettingError> {
        let mut rules = self.with(&wishes.changes)?;
        let length = wishes.changes.contains_key("length").then_some(rules.length.into());
        if let Some(letters) = secret(wishes.secret.as_deref())?.map(|secret| secret.length()) {
            if let Some(length) = length.filter(|&length| length != letters) {
                return Err(refused(format!(
                    "the secret has {letters} letters, but the length is {length}"
                )));
            }
            rules.length = letters as u8;
        }
        if let Some(OwnList { name, text }) = &wishes.list {
            let list = WordList::read(text, length);
            notes.extend(list.report(name).map_err(refused)?);
            rules.vocabulary = Vocabulary::Own(list.words.into());
        }
        Ok(rules)
    }

    fn deal(&self, deal: Deal) -> Result<WordGame, SettingError> {
        let set = secret(deal.secret.as_deref())?.or_else(|| deal.day.map(daily_word));
        let secret = set.or_else(|| self.vocabulary.draw(self.length.into(), deal.seed));
        Ok(WordGame::new(
            self.clone(),
            secret.ok_or_else(|| refused("there are no words to draw"))?,
        ))
    }

    fn recorded(mut self, asked: &Asked) -> Result<WordGame, AskedError> {
        if asked.own_words {
            self.vocabulary = Vocabulary::Own([].into());
        }
        Ok(WordGame::new(self, asked.secret(|text| text.parse().ok())?))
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

fn secret(typed: Option<&str>) -> Result<Option<Word>, SettingError> {
    typed.map(str::parse).transpose().map_err(refused)
}

fn refused(why: impl Display) -> SettingError {
    SettingError::new(&[], why.to_string())
}
