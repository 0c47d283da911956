//! Cutting names to fit a column, so that no two look the same.

use unicode_width::UnicodeWidthStr;

use crate::ui::widgets::text::fit;

/// Each of `names` in at most `width` columns. A name loses its end, or if that would make a twin
/// its middle: `Christo…A` and `Christo…B`. Failing that, it gets its number in the list.
pub fn short_names(names: &[String], width: usize) -> Vec<String> {
    let shorten = |(index, name): (usize, &String)| {
        if name.width() <= width {
            return name.clone();
        }
        let is_distinct = |tail: &usize| {
            let own = cut(name, width, *tail);
            names.iter().all(|other| other == name || cut(other, width, *tail) != own)
        };
        match (0..width.saturating_sub(1)).find(is_distinct) {
            Some(tail) => cut(name, width, tail),
            None => {
                let number = format!("#{}", index + 1);
                fit(name, width.saturating_sub(number.len())) + &number
            }
        }
    };
    names.iter().enumerate().map(shorten).collect()
}

/// `name` in `width` columns, of which the last `tail` are from its end.
fn cut(name: &str, width: usize, tail: usize) -> String {
    if name.width() <= width {
        return name.into();
    }
    let mut ends = name.char_indices().map(|(at, _)| &name[at..]);
    let end = ends.find(|end| end.width() <= tail).unwrap_or_default();
    fit(name, width - end.width()) + end
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_name_keeps_the_part_that_tells_it_apart() {
        let names = [
            "Ada",
            "Maximilian",
            "Christopher A",
            "Christopher B",
            "Jo Anne Smith",
            "Jo Anna Smith",
        ];
        assert_eq!(
            short_names(&names.map(String::from), 7),
            ["Ada", "Maximi…", "Chris…A", "Chris…B", "Jo A…#5", "Jo A…#6"]
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn short_names_fit_and_are_never_twins(
            names in prop::collection::btree_set("[ab太]{1,14}", 1..20),
            width in 4..12_usize,
        ) {
            let short = short_names(&Vec::from_iter(names), width);
            prop_assert!(short.iter().all(|name| name.width() <= width), "{:?}", short);
            prop_assert!(short.iter().all_unique(), "{:?}", short);
        }
    }
}
