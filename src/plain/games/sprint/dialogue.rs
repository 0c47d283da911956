//! What a plain sprint says.

use itertools::chain;

use crate::engine::Millis;
use crate::games::ladder::Lesson;
use crate::games::sprint::{Phase, Position, Sprint};
use crate::games::{Ghost, Round};
use crate::plain::dialogue::Dialogue;
use crate::questions::Notation;

impl Dialogue for Sprint {
    fn prompt(&self) -> String {
        match self.phase(self.asked_at()) {
            Phase::Asking(question) => {
                let warm_up = match self.position() {
                    Position::WarmUp(number) => {
                        Some(format!("Practice {number} of {}.\n", self.rules().warm_up))
                    }
                    Position::Counted(_) => None,
                };
                let choices = question.choice_line().map(|line| format!("Choices: {line}\n"));
                let unasked = self.hint_on_show().filter(|hint| hint.number == 0);
                let picture = unasked.map(|hint| hint.line(Notation::Ascii));
                let picture = picture.filter(|line| !line.is_empty());
                warm_up
                    .into_iter()
                    .chain(picture.map(|line| format!("Picture: {line}\n")))
                    .chain(choices)
                    .chain([question.lead_in(Notation::Ascii)])
                    .collect()
            }
            Phase::Holding(_) => "Press Enter to go on. ".into(),
            Phase::Gap(_) | Phase::Over => String::new(),
        }
    }

    fn card(&self) -> Vec<String> {
        let Some(skill) = self.new_skill() else { return Vec::new() };
        let lesson = Lesson::of_skill(skill);
        chain([format!("Learning: {skill}."), lesson.idea.clone()], lesson.example_lines())
            .collect()
    }

    fn is_listening(&self) -> bool {
        !matches!(self.phase(self.asked_at()), Phase::Gap(_))
    }

    fn withholds_verdicts(&self) -> bool {
        !self.shows_verdicts()
    }

    fn skip_word(&self) -> Option<&'static str> {
        Some("skip")
    }

    fn meant(&self, line: &str) -> Option<String> {
        self.unshifted_choice(line).map(String::from)
    }

    fn against(&self, ghost: &Ghost, now: Millis) -> Option<String> {
        let (correct, lead) = (ghost.correct(now), ghost.lead(self.progress(), now));
        self.shows_verdicts().then(|| format!("Ghost: {correct} correct. You are {lead}."))
    }

    fn afterword(&self, round: &Round) -> Option<String> {
        (!self.shows_verdicts()).then(|| crate::export::review::text(round))
    }
}
