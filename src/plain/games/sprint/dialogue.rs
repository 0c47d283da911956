//! What a plain sprint says.

use crate::engine::Millis;
use crate::games::sprint::{Phase, Position, Sprint};
use crate::games::{Ghost, Round};
use crate::plain::dialogue::{Dialogue, go_over_misses};
use crate::questions::Notation;
use crate::store::GameId;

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

    fn afterword(&self, round: &Round, id: Option<GameId>) -> Option<String> {
        if self.shows_verdicts() {
            go_over_misses(round, id)
        } else {
            Some(crate::export::review::text(round))
        }
    }
}
