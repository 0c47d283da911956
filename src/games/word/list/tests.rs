//! Lists as teachers publish them.

use itertools::Itertools;
use proptest::prelude::*;

use super::read::WordList;
use crate::testing::seeded;

/// The words of `text`, or why it has none.
fn words(text: &str) -> String {
    WordList::read(text, None)
        .map_or_else(|why| why.to_string(), |list| list.words.iter().join(" "))
}

fn notes(text: &str, length: Option<usize>) -> String {
    WordList::read(text, length).unwrap().notes("list").join("\n")
}

/// Each list gives frog, pond and newt with nothing skipped, however its lines end.
fn assert_read(lists: &[&str]) {
    for (list, end) in lists.iter().cartesian_product(["\n", "\r\n", "\r"]) {
        let list = format!("\u{feff}{list}").replace('\n', end);
        assert_eq!(words(&list), "frog pond newt", "{list:?}");
        assert!(!notes(&list, None).contains("skipped"), "{list:?}: {}", notes(&list, None));
    }
}

#[test]
fn a_spreadsheets_error_costs_no_word_and_its_bare_header_gives_none() {
    assert_read(&["Level,Word\n#DIV/0!,frog\n#N/A,pond\n# a note,toad\n2,newt"]);
    assert!(words("Level,Word,Count\n").starts_with("has no words"));
}

#[test]
fn a_separator_at_the_end_of_a_line_changes_nothing() {
    for end in ["", "\t", ";", ",,"] {
        let list = "Animals:\nfrog: jumper\npond: water\nnewt: swimmer\n";
        assert_read(&[&list.replace('\n', &format!("{end}\n"))]);
    }
}

#[test]
fn only_excels_own_sep_line_is_passed_over() {
    assert_eq!(words("aug=August\nsep=September"), "aug sep");
}

#[test]
fn lines_may_hold_several_words_and_much_else() {
    assert_read(&[
        "Frog\n\n  POND \n\"newt\",,\nfrog",
        "frog pond\nnewt",
        "frog, pond, newt.",
        "frog; pond;\nnewt",
        "frog、pond、newt",
        "[\"frog\", \"pond\", \"newt\"]",
        "frog 90\npond 41\nnewt 7\n",
        "frog 1,200\npond 41\nnewt 0.7%\n",
        "frog: 90\npond: 41\nnewt: 7\n",
        "1. frog\n2) pond\n(3) newt",
        "1.frog  2.pond\n3.newt",
        "1 - frog\n2 - pond\n3 - newt - an animal",
        "a) frog\nb. pond\niii. newt",
        "• frog\n- pond\n*newt",
        "\u{f0b7}\tfrog\n\u{f0b7}\tpond\n\u{f0b7}\tnewt",
        "# Pond life, part one\nfrog # easy\n// harder\npond\nnewt",
        "frog (noun, verb)\npond [pɒnd]\nnewt(s)",
        "frog n.\npond noun\nnewt noun",
        "frog - a small, green animal\npond: still water\nnewt = Molch",
        "Animals: frog, pond\nWeek 2: newt",
        "Week 1: frog pond\nWeek 2: newt",
    ]);
}

#[test]
fn headers_and_headings_are_no_words() {
    assert_read(&[
        "word\nfrog\npond\nnewt",
        "WORDS,,\nfrog,,\npond,,\nnewt,,",
        "Word,,\nfrog,1,easy\npond,2,easy\nnewt,2,hard",
        "Week 1,,\nWord,,\nfrog,Frosch,\npond,Teich,\nnewt,Molch,",
        ";Word;\n1;frog;\n2;pond;\n3;newt;",
        "Pond life words,,\nfrog,pond,newt",
        "Level Word\n1 frog\n1 pond\n2 newt",
        "word definition\nfrog small animal\npond still water\nnewt another animal",
        "Year 3 Spelling List\nWeek 1\nfrog pond\nWeek 2\nnewt",
        "Pond life words\nfrog pond newt",
        "Animals:\nfrog\npond\nMore animals:\nnewt",
        "Week 1\nfrog, pond\nWeek 2\nnewt, frog",
    ]);
}

#[test]
fn a_table_gives_its_word_column() {
    assert_read(&[
        "Level,Word\n1,frog\n1,pond\n2,newt\n",
        "sep=;\nNiveau;Mot\nfacile;frog\nmoyen;pond\ndur;newt",
        "#\tSpelling word\tWord class\n1\tfrog\tnoun\n2\tpond\tthing\n3\tnewt\tbeast",
        "Definition,Word\n\"green,\nsmall\nand\nwet\",frog\nwater,pond\n\"a \"\"lizard\"\"\",newt",
        "word,example\nfrog,\"Never closed\npond,It is deep\nnewt,It swims",
        "Spring term,,\nTerm,Meaning,\nfrog,animal,\npond,water,\nnewt,beast,",
        "| Word | Level |\n|---|---|\n| frog | 1 |\n| pond | 1 |\n| Word | Level |\n| newt | 2 |",
        "Level,Words\n1,frog pond\n2,newt frog",
        "Level,Words\n1,\"frog, pond\"\n2,newt",
        "Week 1,Week 2\nfrog,pond\nnewt,",
        "No,Week 1,Week 2\n1,frog,pond\n2,newt,",
        "Details,Values\nWord,Level\nfrog,1\npond,1\nnewt,2",
        "#;English;Meaning in French\n1;frog;une grenouille\n2;pond;une mare\n3;newt;un triton",
        "Word,Known?\nfrog,yes\npond,no\nnewt,no",
        "Rang,Token\n1,frog\n2,pond\n3,newt",
        "Animal,Definition\nfrog,It hops about\npond,Still water\nnewt,It swims",
        "1,frog,A1\n2,pond,A2\n3,newt,B1",
        "frog,a small animal\npond,\"still, deep water\"\nnewt,swimmer",
        "easy;frog\nmedium;pond\nhard;newt",
        "animal\tfrog\nplace\tpond\nanimal\tnewt",
        "Week 1,frog\nWeek 1,pond\nWeek 2,newt",
        "frog,pond\nnewt,frog",
        "Oak School,Year 3\nWord,Level\nfrog,1\npond,1\nnewt,2",
        "Słowo;Znaczenie\nfrog;żaba\npond;staw\nnewt;traszka",
        "Front,Back\nfrog,Frosch\npond,Teich\nnewt,Molch",
        "#separator:tab\n#html:false\nfrog\tit hops\npond\tstill water\nnewt\tit swims",
    ]);
}

#[test]
fn a_word_that_could_name_a_column_is_otherwise_a_word() {
    for (list, expected) in [
        ("level\nword\nweek\nlist", "level word week list"),
        ("term\nnoun\nverb", "term noun verb"),
        ("word", "word"),
        ("word 90\nweek 41\nfrog 7", "word week frog"),
        ("word,90\nweek,41", "word week"),
        ("1. Word\n2. Level", "word level"),
        ("year week frog\nword list", "year week frog word list"),
        ("Word,Level\nword,1\nlevel,2", "word level"),
        ("ord\nfrog\npond", "ord frog pond"),
        ("Ord;Nivå\nfrog;1\npond;2", "frog pond"),
        ("back,level\nfrog,pond\nnewt,toad", "back level frog pond newt toad"),
        ("frog,pond\nword,level\nnewt,toad", "frog pond word level newt toad"),
        ("word,frog,pond", "word frog pond"),
        ("Week 1,word\nWeek 1,level", "word level"),
        ("frog,it hops\nnoun,naming word\npond,still water", "frog noun pond"),
    ] {
        assert_eq!(words(list), expected, "{list:?}");
    }
}

#[test]
fn words_may_be_short_long_or_in_any_script() {
    for list in ["cat dog sun", "elephant crocodile", "पुस्तक किताब बादल", "סֵפֶר ספר"]
    {
        assert_eq!(words(&list.replace(' ', "\n")), list);
    }
}

#[test]
fn a_capital_i_is_dotless_only_among_turkish_words() {
    assert_eq!(words("KIRMIZI\nİZMİR"), "kırmızı izmir");
    assert_eq!(words("Irmak\nkapı"), "ırmak kapı");
    assert_eq!(words("İzmir\nIndia"), "izmir india");
    assert_eq!(words(&format!("Erdoğan\n{}", "India\n".repeat(40))), "erdoğan india");
    assert_eq!(words("Word,Meaning\nIsland,adacık"), "island");
}

#[test]
fn what_was_taken_and_left_out_is_told() {
    assert_eq!(notes("frog\n", None), "Took 1 word from list.");
    let lines = "apple\n\nat\nice cream\nbanana\ncaf?\n1\n2\n3";
    insta::assert_snapshot!(notes(lines, Some(5)), @"
    Took 1 word from list.
    In list, skipped 7 lines: line 3 (`at`): a word has 3 to 9 letters; line 4 (`ice cream`): a word has letters only; line 5 (`banana`): this game's words have 5 letters; line 6 (`caf?`): a word has letters only; line 7 (`1`): a word has letters only; and more.
    ");
    for end in ["\n", "\r\n", "\r"] {
        let table = "Level,Word\n1,frog\n\n\"1\n\",FROG\n2,\n2,don't".replace('\n', end);
        assert_eq!(
            notes(&table, None),
            "Took 1 word from list, leaving out 1 heading, 1 repeat and the other columns.\n\
             In list, skipped 2 lines: line 6 (`2`): its word is missing; \
             line 7 (`don't`): a word has letters only."
        );
    }
    assert!(notes("frog at pond", None).contains("skipped 1 item: line 1 (`at`)"));
    assert!(notes("frog, ice cream, pond", None).contains("1 item: line 1 (`ice cream`)"));
}

#[test]
fn whatever_could_have_been_a_word_is_told() {
    for (list, left_out) in [
        ("word\nfrog", "line 1 (`word`)"),
        ("Word,,\nfrog,,", "line 1 (`Word`)"),
        (
            "Toad,Clue\nfrog,It hops\nfrog,It swims",
            "line 1 (`Toad, Clue`), 1 repeat and the other columns",
        ),
        ("Word,toad\nfrog", "line 1 (`Word, toad`)"),
        ("frog: toad newt", "the text beside the words"),
        ("frog=toad", "the text beside the words"),
        ("frog noun", "the text beside the words"),
        ("frog (toad)", "the text beside the words"),
    ] {
        assert_eq!(notes(list, None), format!("Took 1 word from list, leaving out {left_out}."));
    }
}

#[test]
fn a_list_that_cannot_be_read_gets_the_cause() {
    for (list, cause) in [
        (" \n# nothing\n,,,", "has no words"),
        ("at\n123", "has no words to play; skipped 2 lines"),
        ("frog\ncaf\u{fffd}", "is not saved as UTF-8 or UTF-16, so line 2"),
        ("1,It hops about\n2,It swims", "has no column of single words"),
        ("Level,English,French\n1,frog,grenouille\n2,pond,mare", "has several columns"),
    ] {
        assert!(words(list).starts_with(cause), "{list:?}: {}", words(list));
    }
}

#[test]
fn a_run_of_words_may_be_longer_than_any_table() {
    let all = (0..3).map(|_| 'a'..='k').multi_cartesian_product().map(String::from_iter);
    assert_eq!(words(&all.clone().join(",")), all.clone().join(" "));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_word_a_line_keeps_its_order(lines in prop::collection::vec("[a-zéж]{4,7}", 1..9)) {
        prop_assert_eq!(words(&lines.join("\r\n")), lines.iter().unique().join(" "));
    }

    #[test]
    fn any_text_gives_playable_words_or_a_cause(
        text in "(frog|Word|Week 1|é|कि|[ ,;\t\"#:()\\[|\r\n\u{feff}1.-]){0,30}",
    ) {
        if let Ok(list) = WordList::read(&text, None) {
            prop_assert!(!list.words.is_empty());
            for word in list.words.iter() {
                prop_assert_eq!(word.to_string().parse(), Ok(word));
            }
        }
    }
}
