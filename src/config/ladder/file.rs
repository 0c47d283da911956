//! A ladder file's tables, as worlds and stages.

use std::path::Path;

use itertools::Itertools;

use super::keys::{StageKeys, TitleKeys};
use crate::coach::Taught;
use crate::config::document::{self, Located, TomlTable};
use crate::config::file::ConfigError;
use crate::engine::text::excerpt;
use crate::files::{self, Limit};
use crate::games::OwnList;
use crate::games::StageId;
use crate::games::ladder::{Goal, Ladder, Lesson, Stage, StageLength};
use crate::questions::Operator;
use crate::questions::{ListFile, QuestionList};
use crate::settings::{Changes, OFF, SettingError, Settings};

const BUILT_IN: &str = include_str!("../../../assets/ladder.toml");
const LIMIT: Limit = Limit { mib: 1 };
const MAX_STAGES: usize = 200;
const UNNAMED: &str = "Ladder";
const LAYOUT: &str = "each stage is a table such as [my-world.my-stage]";

/// The ladder in `file`, or else the built-in one.
pub fn read(file: Option<&Path>) -> Result<Ladder, ConfigError> {
    let Some(path) = file else {
        return parse(BUILT_IN, None)
            .map_err(|cause| ConfigError::Invalid { path: "the built-in ladder".into(), cause });
    };
    let text = files::read_text(path, LIMIT)
        .map_err(|cause| ConfigError::Unreadable { path: path.into(), cause })?;
    parse(&text, Some(path.parent().unwrap_or(path)))
        .map_err(|cause| ConfigError::Invalid { path: path.into(), cause })
}

/// The built-in stages are checked by a test, so that showing a rank deals no questions.
/// `folder` is where a teacher's ladder is, and so where its stages' lists are looked for.
pub(super) fn parse(text: &str, folder: Option<&Path>) -> Result<Ladder, Located> {
    let sections = document::sections(text)?;
    let at_depth = |depth| sections.iter().filter(move |section| section.path.len() == depth);
    if let Some(extra) = at_depth(2).nth(MAX_STAGES) {
        return Err(fault(extra, format!("a ladder may have at most {MAX_STAGES} stages")));
    }
    let top = at_depth(0).next().map(title).transpose()?.flatten();
    let mut stages: Vec<Stage> = Vec::new();
    for world in at_depth(1) {
        let id = excerpt(&world.path[0]);
        let name = title(world)?.unwrap_or_else(|| id.clone());
        let own = at_depth(2).filter(|section| section.path[0] == world.path[0]).collect_vec();
        if own.is_empty() {
            return Err(fault(world, format!("[{id}] has no stage; add one, such as [{id}.one]")));
        }
        for (number, section) in (1..).zip(&own) {
            let stage = stage(section, stages.last(), &name, number == own.len(), folder)
                .map_err(|error| section.locate(error))?;
            if stages.iter().any(|earlier| earlier.id == stage.id) {
                return Err(fault(
                    section,
                    format!("two stages have the id `{}`", stage.id.word()),
                ));
            }
            stages.push(stage);
        }
    }
    if stages.is_empty() {
        return Err(Located { line: 1, message: format!("there are no stages; {LAYOUT}") });
    }
    Ok(Ladder { name: top.unwrap_or_else(|| UNNAMED.into()), stages })
}

fn read_list(folder: &Path, name: &str) -> Result<QuestionList, SettingError> {
    let refusal = |message| SettingError::new(&[QuestionList::SETTING], message);
    let OwnList { name, text } = files::list::read(&folder.join(name)).map_err(refusal)?;
    ListFile::read(&text).map(|file| file.list).map_err(|why| refusal(format!("{name} {why}")))
}

fn fault(section: &TomlTable, message: String) -> Located {
    section.locate(SettingError::new(&[], message))
}

/// The name of the ladder or of a world, which have no other keys.
fn title(section: &TomlTable) -> Result<Option<String>, Located> {
    let changes = section.changes();
    let title = match changes.keys().find(|key| *key != "name") {
        None => TitleKeys::default().with(&changes),
        Some(key) => {
            let message = format!("only `name` goes here, not `{}`; {LAYOUT}", excerpt(key));
            Err(SettingError::new(&[key], message))
        }
    };
    title.map(|title| title.name).map_err(|error| section.locate(error))
}

fn stage(
    section: &TomlTable,
    below: Option<&Stage>,
    world: &str,
    is_boss: bool,
    folder: Option<&Path>,
) -> Result<Stage, SettingError> {
    let is_own = folder.is_some();
    let id = StageId::new(&section.path[1], is_own).map_err(|why| SettingError::new(&[], why))?;
    let names = StageKeys::all().iter().map(|key| key.name).collect_vec();
    let (keys, mut settings): (Changes, Changes) =
        section.changes().into_iter().partition(|(name, _)| names.contains(&name.as_str()));
    let StageKeys { name, game, idea, example, steps, methods, accuracy, star_seconds } =
        StageKeys::default().with(&keys)?;
    // A misspelt key may have been meant for the stage, and not for its game.
    let known = game.defaults().values().into_iter().map(|(name, _)| name);
    let known = names.into_iter().chain(known).collect_vec();
    if let Some(unknown) = settings.keys().find(|name| !known.contains(&name.as_str())) {
        return Err(SettingError::unknown("setting", unknown, &known));
    }
    if let Some((folder, list)) = folder.zip(settings.get_mut(QuestionList::SETTING))
        && let Some(name) = list.as_str().filter(|name| !name.eq_ignore_ascii_case(OFF))
    {
        *list = read_list(folder, name)?.to_value();
    }
    let rules = Stage::rules(game, &settings)?;
    let seconds = star_seconds.ok_or_else(|| {
        let needed = "`star_seconds`, the times for two stars and for three, such as [60, 30]";
        SettingError::new(&[], format!("the stage `{}` needs {needed}", id.word()))
    })?;
    // A ladder that has reached dividing has taught multiplying, and so on down to adding.
    let earlier = below.into_iter().flat_map(|stage| &stage.lesson.taught.operators);
    let highest =
        rules.questions().into_iter().flat_map(|ask| &ask.operations).chain(earlier).max();
    let operators = Operator::ALL.into_iter().filter(|it| Some(it) <= highest).collect();
    let taught = Taught { methods, operators };
    let stage = Stage {
        name: name.unwrap_or_else(|| id.word().into()),
        id,
        world: world.into(),
        is_boss,
        goal: Goal { length: StageLength::of(&rules)?, accuracy, seconds },
        rules,
        lesson: Lesson { idea: idea.unwrap_or_default(), example, steps, taught },
    };
    if is_own {
        stage.check()?;
    }
    Ok(stage)
}
