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
                let mut prompt = String::new();
                if let Position::WarmUp(number) = self.position() {
                    prompt += &format!("Practice {number} of {}.\n", self.rules().warm_up);
                }
                let unasked = self.hint_on_show().filter(|hint| hint.number == 0);
                let picture = unasked.map(|hint| hint.line(Notation::Ascii)).unwrap_or_default();
                if !picture.is_empty() {
                    prompt += &format!("Picture: {picture}\n");
                }
                if let Some(choices) = question.choice_line() {
                    prompt += &format!("Choices: {choices}\n");
                }
                prompt + &question.lead_in(Notation::Ascii)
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
