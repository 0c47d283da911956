//! The questions of a worksheet.

use itertools::Itertools;

use super::error::{SessionError, refuse};
use super::label::label;
use super::parts::Session;
use super::request::Request;
use crate::games::{AnyGame, AnyRules, Mode, sprint};
use crate::questions::Question;
use crate::settings::{Kind, SettingError};

pub struct Sheet {
    /// The rules and the seed.
    pub subtitle: String,
    pub questions: Vec<Question>,
}

impl Sheet {
    /// What the sprint that `request` asks for would ask. The count is the sheet's own, so that it
    /// goes with a daily or a past game too.
    pub fn new(session: &Session, mut request: Request) -> Result<Self, SessionError> {
        let kind = sprint::Rules::QUESTIONS;
        let count = request.changes.remove("questions").map(|count| {
            kind.read(&count)
                .ok_or_else(|| SettingError::refused("questions", &kind.allowed(), &count))
        });
        let count = count.transpose()?;
        let profile = &session.profile;
        let round = profile.start(&session.plan(&request)?)?;
        round.remark.iter().for_each(|remark| profile.notes.add(remark.clone()));
        let AnyGame::Sprint(sprint) = round.game() else {
            return refuse("only a sprint makes a worksheet");
        };
        // A sheet names a time only if it was asked to, and a practice has no more than its list to ask.
        let mut rules = sprint.rules().clone();
        let count = count.map_or(rules.ask.sheet_length(), usize::from);
        let listed = rules.questions.take().filter(|_| round.origin.mode == Mode::Practice);
        rules.seconds.take_if(|_| !request.changes.contains_key("seconds"));
        let about = [
            label(&profile.config, &AnyRules::Sprint(rules.into()), &round.origin),
            round.origin.to_string(),
        ];
        Ok(Self {
            subtitle: about.iter().filter(|part| !part.is_empty()).join(" · "),
            questions: sprint
                .upcoming()
                .take(count.min(listed.map_or(usize::MAX, usize::from)))
                .collect(),
        })
    }
}
