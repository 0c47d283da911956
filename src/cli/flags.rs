//! Turning a game's flags into a request, and refusing those that can't apply together.

use super::args::{GameFlags, GuessFlags, MathFlags, PlayFlags, WordFlags};
use crate::config::presets;
use crate::game::Game;
use crate::game::setting::typed;
use crate::launch::{Error, Request};

/// A game as the command line asks for it.
pub struct Order {
    pub request: Request,
    pub play: PlayFlags,
    /// Whether the config file's rules are to be ignored.
    pub defaults: bool,
}

impl Order {
    /// Bare `reckon`.
    pub fn home(play: PlayFlags) -> Result<Self, Error> {
        Self::new(Request::default(), [], GameFlags::default(), play)
    }

    /// `before` holds the flags that came ahead of the command's name.
    pub fn math(flags: MathFlags, before: PlayFlags) -> Result<Self, Error> {
        let implied = flags.table.as_ref().map(|_| presets::TABLES.into());
        let request = Request {
            preset: flags.preset.map(|name| name.trim().to_lowercase()).or(implied),
            drill: flags.drill,
            ghost: flags.ghost,
            practise: flags.practise,
            ..Request::default()
        };
        let settings = [
            ("seconds", flags.seconds),
            ("questions", flags.questions),
            ("operators", flags.operators),
            ("operations", flags.operations),
            ("min", flags.min),
            ("max", flags.max),
            ("tables", flags.table),
        ];
        Self::new(request, settings, flags.game, before)
    }

    pub fn guess(flags: GuessFlags, before: PlayFlags) -> Result<Self, Error> {
        let request = Request { game: Game::Guess, ..Request::default() };
        Self::new(request, [("max_guesses", flags.max_guesses)], flags.game, before)
    }

    pub fn word(flags: WordFlags, before: PlayFlags) -> Result<Self, Error> {
        let request = Request {
            game: Game::Word,
            secret: flags.secret,
            words: flags.words,
            ..Request::default()
        };
        let settings = [("length", flags.length), ("hard", flags.hard.then(|| true.to_string()))];
        Self::new(request, settings, flags.game, before)
    }

    fn new<const N: usize>(
        mut request: Request,
        settings: [(&str, Option<String>); N],
        flags: GameFlags,
        before: PlayFlags,
    ) -> Result<Self, Error> {
        let twice = |name: &str| Err(Error::Refused(format!("`{name}` is given twice")));
        if before.seed.and(flags.play.seed).is_some() {
            return twice("seed");
        }
        let play = PlayFlags {
            seed: flags.play.seed.or(before.seed),
            daily: flags.play.daily || before.daily,
            plain: flags.play.plain || before.plain,
            no_save: flags.play.no_save || before.no_save,
        };
        (request.seed, request.daily) = (play.seed, play.daily);
        let given =
            settings.into_iter().filter_map(|(name, text)| Some((name.to_string(), typed(&text?))));
        for (name, value) in given.chain(flags.set) {
            if name == "seed" {
                return Err(Error::Refused("a seed is given with --seed".into()));
            }
            if request.settings.insert(name.clone(), value).is_some() {
                return twice(&name);
            }
        }
        check(&request)?;
        Ok(Self { request, play, defaults: flags.defaults })
    }
}

/// Some flags settle so much of a round that others would have nothing left to do.
fn check(request: &Request) -> Result<(), Error> {
    let setting = request.settings.keys().next().map(|name| format!("a change to `{name}`"));
    let flag = |given: bool, name: &str| given.then(|| format!("--{name}"));
    let seed = flag(request.seed.is_some(), "seed");
    let daily = flag(request.daily, "daily");
    let preset = flag(request.preset.is_some(), "preset");
    let drill = flag(request.drill, "drill");
    let ghost = flag(request.ghost.is_some(), "ghost");
    let practise = flag(request.practise.is_some(), "practise");
    let secret = flag(request.secret.is_some(), "secret");
    let words = flag(request.words.is_some(), "words");
    let recorded = "plays the rules and questions of a past game";
    let clashes = [
        (&ghost, recorded, vec![&setting, &seed, &daily, &preset, &drill, &practise]),
        (&practise, recorded, vec![&setting, &seed, &daily, &preset, &drill]),
        (&daily, "is the same for everyone", vec![&setting, &seed, &drill, &secret, &words]),
        (&secret, "sets the word", vec![&seed]),
    ];
    for (flag, effect, others) in clashes {
        if let Some((flag, other)) = flag.as_ref().zip(others.into_iter().flatten().next()) {
            return Err(Error::Refused(format!("{flag} {effect}, so it can't go with {other}")));
        }
    }
    Ok(())
}
