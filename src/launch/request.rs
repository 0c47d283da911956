//! What a player asks to play, by flags or on the home screen, and how that becomes a game.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use jiff::ZonedDateTime;
use jiff::civil::Date;
use toml::{Table, Value};

use super::plan::Plan;
use super::{Arcade, Error, GameRef, Launch};
use crate::config::{Config, presets};
use crate::files::{self, Limit};
use crate::game::setting::{Fault, Settings};
use crate::game::text::counted;
use crate::game::word::{Vocabulary, Word, WordList};
use crate::game::{Game, Seed, math};

const WORD_LIST_LIMIT: Limit = Limit { mib: 16 };

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub game: Game,
    /// Settings that override the preset or the config file.
    pub settings: Table,
    pub seed: Option<Seed>,
    pub daily: bool,
    pub preset: Option<String>,
    pub drill: bool,
    pub ghost: Option<GameRef>,
    pub practise: Option<GameRef>,
    pub secret: Option<Word>,
    pub words: Option<PathBuf>,
}

impl Arcade {
    pub fn launch(&mut self, request: &Request) -> Result<Launch, Error> {
        if let Some(game) = &request.ghost {
            let past = self.find_among(game, &[Game::Math])?;
            return self.race(&past.replay, &past.player);
        }
        if let Some(game) = &request.practise {
            return self.practise(self.find_among(game, &[Game::Math])?.replay.finished());
        }
        if request.daily {
            return self.daily(request, ZonedDateTime::now().date());
        }
        let plan = self.plan(request)?;
        let configured = self.config.seed(request.game, plan.preset());
        match request.secret {
            Some(secret) => self.start_with_secret(plan, None, secret),
            None => self.start(plan, request.seed.or(configured)),
        }
    }

    /// The same game for everyone, so the config file has no say.
    pub(super) fn daily(&mut self, request: &Request, today: Date) -> Result<Launch, Error> {
        if request.preset.as_deref().is_some_and(|name| !presets::BUILT_IN.contains(&name)) {
            let known = presets::BUILT_IN.join(", ");
            return Err(Error::Refused(format!("a daily takes only a built-in preset: {known}")));
        }
        let standard =
            Request { game: request.game, preset: request.preset.clone(), ..Request::default() };
        self.start_daily(rules(&Config::default(), &standard)?, today)
    }

    fn plan(&mut self, request: &Request) -> Result<Plan, Error> {
        let mut plan = rules(&self.config, request)?;
        if let Plan::Word { rules, vocabulary } = &mut plan {
            let length = request.settings.contains_key("length").then_some(rules.length.into());
            if let Some(secret) = request.secret {
                if let Some(length) = length.filter(|&length| length != secret.length()) {
                    let letters = secret.length();
                    return Err(Error::Refused(format!(
                        "the secret has {letters} letters, but the length is {length}"
                    )));
                }
                rules.length = secret.length() as u8;
            }
            if let Some(path) = &request.words {
                *vocabulary = self.read_words(path, length)?;
            }
        }
        Ok(plan)
    }

    fn read_words(&mut self, path: &Path, length: Option<usize>) -> Result<Vocabulary, Error> {
        let name = path.display();
        let text = files::read_text(path, WORD_LIST_LIMIT)
            .map_err(|cause| Error::Refused(format!("can't read {name}: {cause}")))?;
        let WordList { words, skipped_count, skipped } = WordList::read(&text, length);
        let more = if skipped_count > skipped.len() { "; and more" } else { "" };
        let report =
            format!("{}: {}{more}", counted(skipped_count, "line"), skipped.iter().join("; "));
        match (words.is_empty(), skipped.is_empty()) {
            (true, true) => return Err(Error::Refused(format!("{name} has no words"))),
            (true, false) => {
                return Err(Error::Refused(format!(
                    "{name} has no words to play; skipped {report}"
                )));
            }
            (false, false) => self.note(format!("In {name}, skipped {report}.")),
            (false, true) => {}
        }
        Ok(Vocabulary::Own(words.into()))
    }
}

/// The rules that `request` comes to under `config`.
fn rules(config: &Config, request: &Request) -> Result<Plan, Fault> {
    Ok(match request.game {
        Game::Math => {
            let mut settings = request.settings.clone();
            let preset = request.preset.clone();
            // A count with no length beside it means no clock, but a preset keeps its own.
            if preset.is_none() && settings.get("questions").is_some_and(is_count) {
                settings.entry("seconds").or_insert("off".into());
            }
            let base =
                preset.as_ref().map_or(Ok(config.math.clone()), |name| config.preset(name))?;
            let rules = base.with(&settings).map_err(|fault| match &preset {
                Some(name) => {
                    Fault { message: format!("with the preset {name}, {fault}"), ..fault }
                }
                None => fault,
            })?;
            Plan::Math { rules: Box::new(rules), preset, drill: request.drill }
        }
        Game::Guess => Plan::Guess(config.guess.with(&request.settings)?),
        Game::Word => Plan::Word {
            rules: config.word.with(&request.settings)?,
            vocabulary: Vocabulary::BuiltIn,
        },
    })
}

fn is_count(questions: &Value) -> bool {
    let mut rules = math::Rules::default();
    rules.set("questions", questions).is_ok() && rules.round.questions.is_some()
}
