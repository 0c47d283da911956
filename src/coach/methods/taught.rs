//! The methods that a lesson can name. A quick person uses each only where it is the easiest, but a
//! lesson uses its own wherever it works.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::calculation::Calculation;
use super::explanation::Explanation;
use super::{
    adding, beginners, decimals, dividing, multiplying, percentages, signs, squares, subtracting,
};
use crate::engine::text::excerpt;
use crate::questions::Operator::{self, Add, Divide, Multiply, Subtract};

/// What a player has been taught. The default sets no limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Taught {
    /// The first of these that suits the numbers is used.
    pub methods: Vec<Method>,
    /// What a step may use, besides adding and the operators in the question.
    pub operators: Vec<Operator>,
}

impl Default for Taught {
    fn default() -> Self {
        Self { methods: Vec::new(), operators: Operator::ALL.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    CountOn,
    CountBack,
    PairsThatMakeTen,
    ThinkOfAdding,
    OnesFirst,
    MakeTen,
    BackToTen,
    NearDouble,
    CountUp,
    Split,
    TensThenOnes,
    SplitAndBridge,
    RoundAndAdjust,
    Double,
    CountTheGroups,
    DoubleAndOneMore,
    KeepDoubling,
    FromTenLots,
    FromFiveLots,
    FromANeighbour,
    ThinkOfMultiplying,
    DivideInChunks,
    SplitAndMultiply,
    ThroughZero,
    SquareNearARoundNumber,
    ShiftThePoint,
    StartFromTenPercent,
    SwapThePercentage,
}

/// As a ladder file spells them.
const NAMES: [(Method, &str); 28] = [
    (Method::CountOn, "count on"),
    (Method::CountBack, "count back"),
    (Method::PairsThatMakeTen, "pairs that make ten"),
    (Method::ThinkOfAdding, "think of adding"),
    (Method::OnesFirst, "ones first"),
    (Method::MakeTen, "make ten"),
    (Method::BackToTen, "back to ten"),
    (Method::NearDouble, "near double"),
    (Method::CountUp, "count up"),
    (Method::Split, "split"),
    (Method::TensThenOnes, "tens then ones"),
    (Method::SplitAndBridge, "split and bridge"),
    (Method::RoundAndAdjust, "round and adjust"),
    (Method::Double, "double"),
    (Method::CountTheGroups, "count the groups"),
    (Method::DoubleAndOneMore, "double and one more"),
    (Method::KeepDoubling, "keep doubling"),
    (Method::FromTenLots, "from ten lots"),
    (Method::FromFiveLots, "from five lots"),
    (Method::FromANeighbour, "from a neighbour"),
    (Method::ThinkOfMultiplying, "think of multiplying"),
    (Method::DivideInChunks, "divide in chunks"),
    (Method::SplitAndMultiply, "split and multiply"),
    (Method::ThroughZero, "through zero"),
    (Method::SquareNearARoundNumber, "square near a round number"),
    (Method::ShiftThePoint, "shift the point"),
    (Method::StartFromTenPercent, "start from 10%"),
    (Method::SwapThePercentage, "swap the percentage"),
];

impl Method {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(method, _)| method)
    }

    /// `calculation` by this method, each way round that it works.
    pub(super) fn for_calculation(self, calculation: Calculation) -> Vec<Explanation> {
        let operator = calculation.operator;
        match (self, calculation.naturals()) {
            (Self::ThroughZero, _) => Vec::from_iter(signs::through_zero(calculation)),
            (Self::ShiftThePoint, _) => Vec::from_iter(decimals::shift_the_point(calculation)),
            (_, Some((a, b))) => {
                let swapped = (!operator.is_reverse()).then(|| self.for_wholes(b, operator, a));
                self.for_wholes(a, operator, b).into_iter().chain(swapped.flatten()).collect()
            }
            (_, None) => Vec::new(),
        }
    }

    fn for_wholes(self, a: i64, operator: Operator, b: i64) -> Option<Explanation> {
        match (self, operator) {
            (Self::CountOn, Add) | (Self::CountBack, Subtract) => beginners::count(a, operator, b),
            (Self::PairsThatMakeTen, Add | Subtract) => adding::pair_to_ten(a, operator, b),
            (Self::ThinkOfAdding, Subtract) => subtracting::think_of_adding(a, b),
            (Self::OnesFirst, Add) => adding::ones_first(a, b),
            (Self::OnesFirst, Subtract) => subtracting::ones_first(a, b),
            (Self::MakeTen, Add) if a >= b => adding::make_ten(a, b),
            (Self::BackToTen, Subtract) => subtracting::back_to_ten(a, b),
            (Self::NearDouble, Add) => adding::near_double(a, b),
            (Self::CountUp, Subtract) => subtracting::count_up(a, b),
            (Self::Split, Add | Subtract) if a >= b => adding::split(a, operator, b),
            (Self::TensThenOnes, Add) => beginners::tens_then_ones(a, b),
            (Self::SplitAndBridge, Subtract) => beginners::split_and_bridge(a, b),
            (Self::RoundAndAdjust, Add | Subtract) => adding::round_and_adjust(a, operator, b),
            (Self::RoundAndAdjust, Multiply) => multiplying::round_and_adjust(a, b),
            (Self::RoundAndAdjust, Divide) => dividing::round_and_adjust(a, b),
            (Self::Double, Multiply) => multiplying::double(a, b),
            (Self::CountTheGroups, Multiply) => beginners::count_the_groups(a, b),
            (Self::DoubleAndOneMore, Multiply) => multiplying::double_and_one_more(a, b),
            (Self::KeepDoubling, Multiply) => multiplying::keep_doubling(a, b),
            (Self::FromTenLots, Multiply) => multiplying::from_ten_lots(a, b),
            (Self::FromFiveLots, Multiply) => multiplying::from_five_lots(a, b),
            (Self::FromANeighbour, Multiply) => beginners::from_a_neighbour(a, b),
            (Self::ThinkOfMultiplying, Divide) => dividing::think_of_multiplying(a, b),
            (Self::DivideInChunks, Divide) => {
                dividing::in_place_values(a, b).or_else(|| dividing::five_lots_first(a, b))
            }
            (Self::SplitAndMultiply, Multiply) => multiplying::split(a, b),
            (Self::SquareNearARoundNumber, Multiply) => squares::near_a_round_number(a, b),
            _ => None,
        }
    }

    pub(super) fn for_percentage(self, rate: i64, amount: i64) -> Option<Explanation> {
        match self {
            Self::StartFromTenPercent => percentages::from_ten(rate, amount),
            Self::SwapThePercentage => percentages::swap(rate, amount),
            _ => None,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = NAMES.iter().find(|(method, _)| method == self);
        f.pad(named.map_or("", |(_, name)| name))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no method is called `{0}`; the methods are {names}", names = NAMES.iter().map(|(_, name)| name).join(", "))]
pub struct UnknownMethod(String);

impl FromStr for Method {
    type Err = UnknownMethod;

    fn from_str(text: &str) -> Result<Self, UnknownMethod> {
        let spelt = text.to_lowercase().replace(['-', '_'], " ").split_whitespace().join(" ");
        let found = NAMES.iter().find(|(_, name)| *name == spelt);
        found.map(|&(method, _)| method).ok_or_else(|| UnknownMethod(excerpt(text)))
    }
}
