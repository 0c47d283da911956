//! Turning a game's flags into a request.

use super::error::CommandError;
use super::game_args::{AnyGameFlags, AskFlags, GameCommand, GameFlags, MathFlags, PlayFlags};
use super::globals::{ConfigUse, Globals};
use crate::config::typed;
use crate::games::{GameKind, Preset};
use crate::session::{Request, Session, read_list};

/// A game as the command line asks for it.
pub struct GameRequest {
    pub request: Request,
    pub play: PlayFlags,
    /// Whether the config file's rules are to be ignored.
    defaults: bool,
}

/// The settings that have flags of their own, with what was typed after each.
type GivenFlags = Vec<(&'static str, Option<String>)>;

impl GameRequest {
    /// Bare `reckon`.
    pub fn home(play: PlayFlags) -> Result<Self, CommandError> {
        let asked = Self::new(Request::default(), GivenFlags::new(), GameFlags::default(), play)?;
        asked.request.check()?;
        Ok(asked)
    }

    pub fn of_any(flags: AnyGameFlags, before: PlayFlags) -> Result<Self, CommandError> {
        let AnyGameFlags { named, mut math } = flags;
        let Some(named) = named else { return Self::of(GameCommand::Math(math), before) };
        let between = std::mem::take(&mut math.game.play);
        if math != MathFlags::default() {
            return Err(CommandError::refused("a game's flags go after its name"));
        }
        Self::of(named, joined(before, between)?)
    }

    /// `before` holds the flags that came ahead of the command's name.
    pub fn of(command: GameCommand, before: PlayFlags) -> Result<Self, CommandError> {
        let of = |game| Request { game, ..Request::default() };
        match command {
            GameCommand::Math(flags) => {
                let request = Request {
                    ghost: flags.ghost,
                    practise: flags.practise,
                    ..asking(GameKind::Sprint, &flags.ask)?
                };
                let given = vec![
                    ("seconds", flags.seconds),
                    ("questions", flags.questions),
                    ("operators", flags.operators),
                    ("operations", flags.operations),
                    ("min", flags.min),
                    ("max", flags.max),
                    ("tables", flags.ask.table),
                ];
                Self::new(request, given, flags.game, before)
            }
            GameCommand::Storm(flags) => {
                let request = asking(GameKind::Storm, &flags.ask)?;
                Self::new(
                    request,
                    vec![("wave", flags.wave), ("tables", flags.ask.table)],
                    flags.game,
                    before,
                )
            }
            GameCommand::Guess(flags) => Self::new(
                of(GameKind::Number),
                vec![("max_guesses", flags.max_guesses)],
                flags.game,
                before,
            ),
            GameCommand::Word(flags) => {
                let list = flags.words.as_deref().map(read_list).transpose()?;
                let request = Request { secret: flags.secret, list, ..of(GameKind::Word) };
                let given =
                    vec![("length", flags.length), ("hard", flags.hard.then(|| true.to_string()))];
                Self::new(request, given, flags.game, before)
            }
        }
    }

    fn new(
        mut request: Request,
        given: GivenFlags,
        flags: GameFlags,
        before: PlayFlags,
    ) -> Result<Self, CommandError> {
        let play = joined(before, flags.play)?;
        (request.seed, request.daily) = (play.seed, play.daily);
        let given =
            given.into_iter().filter_map(|(name, text)| Some((name.to_string(), typed(&text?))));
        for (name, value) in given.chain(flags.set) {
            if name == "seed" {
                return Err(CommandError::refused("a seed is given with --seed"));
            }
            if request.changes.insert(name.clone(), value).is_some() {
                return Err(twice(&name));
            }
        }
        Ok(Self { request, play, defaults: flags.defaults })
    }

    /// For a command that takes a game's flags only to print something about it.
    pub fn not_to_be_played(self) -> Result<Self, CommandError> {
        if self.play.plain || self.play.no_save {
            return Err(CommandError::refused("--plain and --no-save apply only to games"));
        }
        Ok(self)
    }

    pub fn session(&self, globals: &Globals) -> Result<Session, CommandError> {
        let has_own_rules = self.defaults || self.request.is_of_a_past_game();
        globals.session(
            if has_own_rules { ConfigUse::Appearance } else { ConfigUse::Everything },
            !self.play.no_save,
        )
    }
}

fn twice(name: &str) -> CommandError {
    CommandError::Refused(format!("`{name}` is given twice"))
}

/// The flags from either side of a command's name.
pub(super) fn joined(before: PlayFlags, after: PlayFlags) -> Result<PlayFlags, CommandError> {
    if before.seed.and(after.seed).is_some() {
        return Err(twice("seed"));
    }
    Ok(PlayFlags {
        seed: after.seed.or(before.seed),
        daily: after.daily || before.daily,
        plain: after.plain || before.plain,
        no_save: after.no_save || before.no_save,
    })
}

fn asking(game: GameKind, flags: &AskFlags) -> Result<Request, CommandError> {
    let list = flags.list.as_deref().map(read_list).transpose()?;
    let named = flags.preset.as_ref().map(|name| name.trim().to_lowercase());
    let preset = Preset::implied(named, flags.table.is_some());
    Ok(Request { game, preset, drill: flags.drill, list, ..Request::default() })
}
