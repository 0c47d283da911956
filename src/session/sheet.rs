//! The questions of a worksheet.

use itertools::Itertools;

use super::error::{SessionError, refuse};
use super::label::label;
use super::parts::Session;
use super::plan::{Plan, random_seed};
use super::request::Request;
use super::train_request::TrainRequest;
use crate::class::ClassName;
use crate::coach::Trainer;
use crate::games::ladder::Stage;
use crate::games::{AnyGame, AnyRules, Mode, Player, sprint};
use crate::questions::Question;
use crate::settings::{Kind, SettingError};

/// A pupil's own sheet has this many questions, unless asked otherwise.
const FOR_A_PUPIL: usize = 20;
const MOST_FOR_A_PUPIL: usize = 200;

pub struct Sheet {
    /// Whom the questions were chosen for.
    pub pupil: Option<Player>,
    /// The rules and the seed.
    pub subtitle: String,
    pub questions: Vec<Question>,
}

/// Takes the number of questions out of `request`. It is the sheet's own, so that it goes with a
/// daily, a stage or a past game too.
fn take_count(request: &mut Request) -> Result<Option<usize>, SettingError> {
    let kind = sprint::Rules::QUESTIONS;
    let read = |count| {
        let refusal = || SettingError::refused("questions", &kind.allowed(), &count);
        kind.read(&count).map(usize::from).ok_or_else(refusal)
    };
    request.changes.remove("questions").map(read).transpose()
}

impl Sheet {
    /// What the sprint that `request` asks for would ask.
    pub fn new(session: &Session, mut request: Request) -> Result<Self, SessionError> {
        let count = take_count(&mut request)?;
        let round = session.profile.start(&session.plan(&request)?)?;
        if let Some(remark) = &round.remark {
            session.profile.notes.add(remark.clone());
        }
        let AnyGame::Sprint(sprint) = round.game() else {
            return refuse("only a sprint makes a worksheet");
        };
        // A sheet names a time only if it was asked to, and a practice has no more than its list to ask.
        let mut rules = sprint.rules().clone();
        let count = count.unwrap_or(rules.ask.sheet_length());
        let length = rules.questions.take();
        let listed = if round.origin.mode == Mode::Practice { length } else { None };
        if !request.changes.contains_key("seconds") {
            rules.seconds = None;
        }
        let about = [
            label(&session.profile.config, &AnyRules::Sprint(rules.into()), &round.origin),
            round.origin.to_string(),
        ];
        let count = count.min(listed.map_or(usize::MAX, usize::from));
        Ok(Self {
            pupil: None,
            subtitle: about.iter().filter(|part| !part.is_empty()).join(" · "),
            questions: sprint.upcoming().take(count).collect(),
        })
    }

    /// What `stage` would ask, whether or not it is open.
    pub fn of_stage(
        session: &Session,
        stage: &Stage,
        mut request: Request,
    ) -> Result<Self, SessionError> {
        let count = take_count(&mut request)?;
        request.check_has_no_rules("--stage")?;
        let round = session.profile.start(&Plan::of_stage(stage, request.seed))?;
        let AnyGame::Sprint(sprint) = round.game() else {
            return refuse(format!("{} is a storm, which makes no worksheet", stage.name));
        };
        let rules = sprint.rules();
        let count = count.or(rules.questions.map(usize::from)).unwrap_or(rules.ask.sheet_length());
        Ok(Self {
            pupil: None,
            subtitle: format!("{} · seed {}", stage.name, round.origin.seed),
            questions: sprint.upcoming().take(count).collect(),
        })
    }

    /// A sheet for each pupil, of the questions that Train would give them. To the stage that
    /// `aim` may name, it adds the preset, tables or list of `request`.
    pub fn for_everyone(
        session: &Session,
        class: Option<&ClassName>,
        mut request: Request,
        aim: TrainRequest,
    ) -> Result<Vec<Self>, SessionError> {
        let count = take_count(&mut request)?.unwrap_or(FOR_A_PUPIL);
        let plan = session.profile.train_plan(&TrainRequest {
            preset: request.preset.take(),
            tables: request.changes.remove("tables"),
            list: request.list.take().map(|list| (list.name, list.text.to_string())),
            ..aim
        })?;
        if request.check_has_no_rules("--everyone").is_err() {
            return refuse(
                "--everyone chooses the questions, so of a sprint's flags it takes only --questions, \
                 --seed, --table, --list and --preset",
            );
        }
        let about = plan.preset.map(|name| format!("{name} · ")).unwrap_or_default();
        let aim = plan.aim.unwrap_or_default();
        if count > MOST_FOR_A_PUPIL {
            return refuse(format!("a pupil's sheet has up to {MOST_FOR_A_PUPIL} questions"));
        }
        let seed = request.seed.unwrap_or_else(random_seed);
        let sheet = |(pupil, model)| Self {
            pupil: Some(pupil),
            subtitle: format!("{about}chosen by Train · seed {seed}"),
            questions: Trainer::worksheet(model, aim.clone(), seed, count),
        };
        let models = session.archive.models(class)?;
        if models.is_empty() {
            return refuse("nobody is here yet; `reckon players import FILE` takes a class list");
        }
        Ok(models.into_iter().map(sheet).collect())
    }
}
