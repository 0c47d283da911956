//! Which settings can be met together, and which equations meet them.

use super::equation::Equation;
use super::number::{Form, Number};
use super::operator::Operator;
use super::rules::QuestionRules;
use crate::settings::{SettingError, Settings};

/// No step of any question passes ten to this power.
const LARGEST_POWER: u32 = 30;
const LARGEST_STEP: u128 = 10_u128.pow(LARGEST_POWER);

const RANGE_NAMES: [&str; 4] = ["add_range", "subtract_range", "multiply_range", "divide_range"];

impl QuestionRules {
    /// Whether `equation` keeps within the limits on its answer, its steps and its features.
    pub(super) fn admits(&self, equation: &Equation) -> bool {
        self.admits_answer(equation.value())
            && self.admits_steps(equation)
            && self.requires.iter().flatten().all(|feature| feature.is_in(equation))
            && !self.avoids.iter().flatten().any(|feature| feature.is_in(equation))
    }

    pub(super) fn admits_steps(&self, equation: &Equation) -> bool {
        let allowed = |number: Number| {
            number.abs().ceil().unsigned_abs() <= LARGEST_STEP
                && (self.negative_answers || !number.is_negative())
        };
        equation.operands().iter().copied().all(allowed)
            && equation.steps().iter().all(|step| allowed(step.result))
    }

    pub(super) fn admits_answer(&self, answer: Number) -> bool {
        self.max_answer.is_none_or(|most| answer.abs() <= most.into())
    }

    /// Why no equation was found, if it may be that the rules ask for a special sort.
    pub(super) fn why_no_equation_fits(&self) -> Option<SettingError> {
        let (bonds, requires, avoids) = (self.bonds, &self.requires, &self.avoids);
        let set = [
            ("bonds", bonds.is_some()),
            ("requires", requires.is_some()),
            ("avoids", avoids.is_some()),
            ("brackets", self.brackets),
        ];
        let (name, _) = set.into_iter().find(|&(_, is_set)| is_set)?;
        let message = format!(
            "no question fits these settings; change `{name}`, or `operators`, `operations`, \
             `numbers`, `min` or `max`"
        );
        Some(SettingError::new(&[name], message))
    }

    /// Refuses what can be seen to be impossible without looking for a question.
    pub(super) fn check_limits(&self) -> Result<(), SettingError> {
        if self.list.is_some() {
            return self.check_nothing_but_list();
        }
        SettingError::unless_ordered(self.min, self.max)?;
        if !self.asks_equations() {
            let message = "`tables` are equations; add \"equations\" to `topics`";
            let refusal = SettingError::new(&["topics", "tables"], message);
            return if self.tables.is_some() { Err(refusal) } else { Ok(()) };
        }
        self.check_combination()?;
        for &operator in &self.operations {
            self.check_operands(operator)?;
        }
        Ok(())
    }

    /// A setting that a list ignores would split its high scores, and make its heading untrue.
    fn check_nothing_but_list(&self) -> Result<(), SettingError> {
        let ignored =
            Self { list: None, choices: false, ..self.clone() }.changes_from(&Self::default());
        ignored.first().map_or(Ok(()), |(name, _)| {
            let message = format!("a list has its own questions, so it can't go with `{name}`");
            Err(SettingError::new(&[name, "list"], message))
        })
    }

    fn check_combination(&self) -> Result<(), SettingError> {
        if self.brackets && self.operators < 2 {
            let message =
                format!("`brackets` needs `operators` to be 2 or more, not {}", self.operators);
            return Err(SettingError::new(&["operators", "brackets"], message));
        }
        let only_integers = self.numbers == [Form::Integer];
        let ranges = Operator::ALL.map(|op| (RANGE_NAMES[op as usize], self.range(op).is_some()));
        let others = [
            ("tables", self.tables.is_some()),
            ("reverse", self.reverse),
            ("bonds", self.bonds.is_some()),
            ("numbers", !only_integers),
            ("missing_operands", self.missing_operands > 0),
        ];
        if let Some((name, _)) = others.into_iter().chain(ranges).find(|&(_, is_set)| is_set)
            && self.operators != 1
        {
            let message =
                format!("`{name}` as set needs `operators` to be 1, not {}", self.operators);
            return Err(SettingError::new(&["operators", name], message));
        }
        if self.tables.is_some() && !only_integers {
            let message = "`tables` are whole numbers; set `numbers` to [\"integers\"]";
            return Err(SettingError::new(&["numbers", "tables"], message));
        }
        let only_sums = !self.operations.iter().any(|operator| operator.binds_tightly());
        if self.bonds.is_some() && (self.tables.is_some() || !only_sums) {
            let message = "`bonds` need `operations` to be only + or -, and no `tables`";
            return Err(SettingError::new(&["operations", "tables", "bonds"], message));
        }
        match Operator::ALL.into_iter().find(|&op| self.reverses(op) && self.range(op).is_some()) {
            Some(operator) => {
                let [unused, used] =
                    [operator, operator.inverse()].map(|op| RANGE_NAMES[op as usize]);
                let message =
                    format!("with `reverse` or `tables`, set `{used}` and not `{unused}`");
                Err(SettingError::new(&[unused, "reverse", "tables"], message))
            }
            None => Ok(()),
        }
    }

    fn check_operands(&self, operator: Operator) -> Result<(), SettingError> {
        let [left, right] = self.spans(operator);
        let range = RANGE_NAMES[operator as usize];
        if left.low > left.high || right.low > right.high {
            let message =
                "`negative_answers` is off, so `max` and every range must reach 0 or more";
            return Err(SettingError::new(&["negative_answers", range, "max"], message));
        }
        if self.operators == 0 || !operator.binds_tightly() {
            return Ok(());
        }
        let divisor = if self.reverses(operator) { left } else { right };
        if operator == Operator::Divide && divisor.magnitude() == 0 && self.tables.is_none() {
            let message =
                "`/` has only 0 to divide by; widen `min` and `max`, or drop `/` from `operations`";
            return Err(SettingError::new(&[range, "operations", "max", "min"], message));
        }
        let product = right.magnitude().saturating_pow(self.operators.into());
        if product.saturating_mul(left.magnitude()) > LARGEST_STEP {
            let message = format!(
                "a step could pass 10^{LARGEST_POWER}; use fewer `operators`, bring `min` and `max` \
                 nearer 0, or drop `*` and `/` from `operations`"
            );
            return Err(SettingError::new(&[range, "max", "min", "operators"], message));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::games::sprint::Rules;
    use crate::testing::try_rules;

    #[test]
    fn settings_that_cannot_be_met_say_what_to_change() {
        for (changes, cause) in [
            ("min = 11", "`min` (11) is above `max` (10)"),
            ("seconds = 'off'", "needs a number of `questions`"),
            ("min = 0; max = 0; operations = '+/'", "only 0 to divide by"),
            (
                "min = -5; max = 0; operations = '/'; negative_answers = false",
                "only 0 to divide by",
            ),
            (
                "operators = 1; operations = '/'; reverse = true; multiply_range = [[0, 0], [1, 2]]",
                "only 0",
            ),
            ("operators = 14; max = 101", "could pass 10^30"),
            ("operators = 14; min = -101; operations = '/'", "could pass 10^30"),
            ("min = -5; max = -1; negative_answers = false", "must reach 0"),
            (
                "operators = 1; negative_answers = false; add_range = [[1, 2], [-2, -1]]",
                "must reach 0",
            ),
            ("tables = [7]", "`tables` as set needs `operators` to be 1, not 2"),
            ("missing_operands = 1", "`missing_operands` as set needs"),
            ("divide_range = [[1, 2], [1, 2]]", "`divide_range` as set needs"),
            ("operators = 1; tables = [7]; numbers = ['decimals']", "are whole numbers"),
            (
                "operators = 1; reverse = true; divide_range = [[1, 2], [1, 2]]",
                "set `multiply_range`",
            ),
            ("operations = '+'; max_answer = 2", "raise `max_answer`"),
            ("operators = 1; operations = '*'; tables = [7]; max_answer = 6", "raise `max_answer`"),
            ("operators = 1; tables = [7]; max = 9000", "more than 10000 facts"),
        ] {
            let message = try_rules::<Rules>(&changes.replace(';', "\n")).unwrap_err().message;
            assert!(message.contains(cause), "{changes}: {message}");
        }
    }

    #[test]
    fn settings_at_the_edge_are_accepted() {
        for changes in [
            "operators = 14; min = 100; max = 100; operations = '*'",
            "operators = 20; operations = '+-'; min = -9223372036854775808; max = 9223372036854775807",
            "operators = 0; min = 0; max = 0; operations = '/'",
            "min = 0; max = 0; operations = '*'; negative_answers = false",
            "operators = 1; min = 0; max = 0; operations = '/'; tables = [7]",
            "operators = 1; operations = '*'; tables = [7]; max = 10000",
            "operations = '+'; max_answer = 3",
            "operators = 20; operations = '*'; min = -26; max = -1; max_answer = 1",
        ] {
            assert_eq!(try_rules::<Rules>(&changes.replace(';', "\n")).err(), None, "{changes}");
        }
    }
}
