//! Checks that hold every language against English.

use crate::plural::PluralLocale;
use crate::{Language, Phrases, Translation, pack, say, source_phrases};
use std::collections::BTreeSet;

/// Calls `check` with a label for failures, the English phrase and its translation.
fn each_phrase(languages: &[Language], check: impl Fn(&str, &str, &str)) {
    let all = |it: &Phrases| Vec::from_iter(it.entries().into_iter().chain(it.lesson_entries()));
    let english = all(Translation::ENGLISH.phrases);
    for &language in languages {
        let entries = all(source_phrases(language));
        for ((key, phrase), (_, original)) in entries.into_iter().zip(&english) {
            check(&format!("{} {key}: {phrase:?}", language.tag), original, phrase);
        }
    }
}

fn translations() -> &'static [Language] {
    &Language::ALL[1..]
}

/// The phrases as the page gets them.
fn phrases(tag: &str) -> &'static Phrases {
    Translation::unpack(pack(Language::for_tag(tag).unwrap())).unwrap().phrases
}

/// What stands between each pair of braces.
fn gaps(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split(['{', '}']).skip(1).step_by(2)
}

/// The gaps that print their value, as opposed to choosing a plural form.
fn values(phrase: &str) -> BTreeSet<&str> {
    gaps(phrase).filter(|gap| !gap.contains('|')).collect()
}

/// The words outside the gaps, without names, which have a capital, and one-letter units.
fn plain_words(phrase: &str) -> Vec<&str> {
    let words = phrase.split(['{', '}']).step_by(2).flat_map(str::split_whitespace);
    words.filter(|word| matches!(word.as_bytes(), [b'a'..=b'z', _, ..])).collect()
}

#[test]
fn translations_have_the_gaps_of_english() {
    each_phrase(translations(), |label, english, phrase| {
        assert_eq!(values(phrase), values(english), "{label}");
    });
}

#[test]
fn translated_lessons_have_the_names_and_the_numbers_of_english() {
    let numbers = |text: &'static str| {
        let digits = text.split(|it: char| !it.is_ascii_digit());
        // Some languages write small numbers in digits where English spells them out.
        BTreeSet::from_iter(digits.filter(|it| it.parse::<u8>().is_ok_and(|number| number > 5)))
    };
    for &Language { tag, .. } in translations() {
        let (own, english) = (phrases(tag), Translation::ENGLISH.phrases);
        assert_eq!(own.lesson_entries().count(), english.lesson_entries().count(), "{tag}");
        for ((name, text), original) in own.lesson_entries().zip(english.lesson_entries()) {
            assert_eq!((name, numbers(text)), (original.0, numbers(original.1)), "{tag}");
        }
    }
}

#[test]
fn braces_pair_up_without_nesting() {
    each_phrase(Language::ALL, |label, _, phrase| {
        let braces: String = phrase.matches(['{', '}']).collect();
        assert_eq!(braces, "{}".repeat(braces.len() / 2), "{label}");
    });
}

/// The categories besides `one` and `other`, whose forms need a name.
fn named_categories(tag: &str) -> BTreeSet<&'static str> {
    let locale = PluralLocale { tag, decimal_mark: "." };
    let numbers = (0..200).flat_map(|whole| [whole.to_string(), format!("{whole}.5")]);
    let categories = numbers.map(|number| locale.category(&number).expect("CLDR knows the tag"));
    categories.filter(|category| !["one", "other"].contains(category)).collect()
}

#[test]
fn a_plural_has_every_form_of_its_language_and_follows_a_value_of_its_phrase() {
    for &language in Language::ALL {
        let needed = named_categories(language.tag);
        each_phrase(&[language], |label, _, phrase| {
            for (name, forms) in gaps(phrase).filter_map(|gap| gap.split_once('|')) {
                assert!(values(phrase).contains(name), "{label}");
                assert_eq!(forms.split('|').count(), 2 + needed.len(), "{label}");
                let named = forms.split('|').filter_map(|form| Some(form.split_once('=')?.0));
                assert_eq!(BTreeSet::from_iter(named), needed, "{label}");
            }
        });
    }
}

#[test]
fn polish_needs_only_its_phrases() {
    assert_eq!(named_categories("pl"), BTreeSet::from(["few", "many"]));
    let polish = PluralLocale { tag: "pl", decimal_mark: "," };
    let phrase = polish.mark_gaps("{n} {n|pionek|few=pionki|many=pionków|pionka}");
    for (form, numbers) in [
        ("pionek", &["1"][..]),
        ("pionki", &["2", "4", "22", "1\u{a0}003"]),
        ("pionków", &["0", "5", "12", "21", "1\u{a0}000"]),
        ("pionka", &["0,5", "2,5"]),
    ] {
        for number in numbers {
            assert_eq!(say!(&phrase, n = number), format!("{number} {form}"));
        }
    }
}

#[test]
fn french_counts_anything_below_two_as_singular() {
    let phrase = PluralLocale { tag: "fr-CA", decimal_mark: "," }.mark_gaps("{n|pion|pions}");
    let forms = ["0", "1,5", "2", "1\u{202f}000"].map(|number| say!(&phrase, n = number));
    assert_eq!(forms, ["pion", "pion", "pions", "pions"]);
}

#[test]
fn a_language_comes_out_of_its_file_whole() {
    for &language in Language::ALL {
        let unpacked = Translation::unpack(pack(language)).unwrap();
        assert_eq!(unpacked.language, language);
        let mark = format!("@{}@{}", language.tag, unpacked.phrases.decimal_mark);
        let written = source_phrases(language).entries();
        for ((key, phrase), (_, original)) in unpacked.phrases.entries().into_iter().zip(written) {
            assert_eq!(phrase.replace(&mark, ""), original, "{} {key}", language.tag);
        }
    }
}

#[test]
fn a_file_with_too_few_or_too_many_phrases_is_refused() {
    let file = pack(translations()[0]);
    let (shorter, _) = file.rsplit_once('\n').unwrap();
    for damaged in [String::new(), shorter.to_owned(), format!("{file}\n"), format!("x{file}")] {
        assert!(Translation::unpack(damaged).is_none());
    }
}

#[test]
fn nothing_is_empty() {
    each_phrase(Language::ALL, |label, english, phrase| {
        // Only the gap between sentences is blank in English.
        assert!(!phrase.trim().is_empty() || english == " ", "{label}");
    });
}

#[test]
fn nothing_is_left_in_english() {
    each_phrase(translations(), |label, english, phrase| {
        let (original, translated) = (plain_words(english), plain_words(phrase));
        assert!(phrase != english || original.is_empty(), "{label}");
        let is_copied = |run| original.windows(2).any(|other| other == run);
        assert!(!translated.windows(2).any(is_copied), "{label}");
    });
}

#[test]
fn controls_that_appear_together_have_different_names() {
    for &Language { tag, .. } in Language::ALL {
        let p = phrases(tag);
        let levels = [p.easy, p.medium, p.hard, p.expert, p.max, p.friend, p.more];
        let actions = [p.pass, p.undo, p.redo, p.hint, p.auto, p.reset, p.play_again];
        let auto = [p.start, p.pause, p.one_move, p.slow, p.normal, p.fast];
        let study = [p.first, p.previous, p.next, p.last, p.analyse, p.review, p.rotate, p.share];
        let frame = [p.menu, p.back, p.close, p.dismiss, p.take_back];
        let editor = [p.undo, p.reset, p.clear_board, p.erase, p.play_on];
        let practice = [p.show_me, p.skip, p.next, p.own_puzzles];
        for names in [
            [&frame[..], &levels, &actions, &auto, &study].concat(),
            [&frame[..], &editor].concat(),
            [&frame[..], &levels, &practice].concat(),
        ] {
            assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{tag}: {names:?}");
        }
    }
}

#[test]
fn a_short_label_is_part_of_its_buttons_name() {
    for &Language { tag, .. } in Language::ALL {
        let p = phrases(tag);
        for (label, name) in [
            (p.open, p.open_game),
            (p.set_up_short, p.set_up),
            (p.promote_short, p.promote),
            (p.delete, p.delete_moves),
            (p.delete, p.delete_collection),
            (p.clear_board_short, p.clear_board),
        ] {
            assert!(name.to_lowercase().contains(&label.to_lowercase()), "{tag}: {label}, {name}");
        }
    }
}

#[test]
fn only_exactly_one_is_singular() {
    for (tag, count, expected) in [
        ("en", "1", "?: it loses 1 disc."),
        ("en", "0.5", "?: it loses 0.5 discs."),
        ("en", "1.0", "?: it loses 1.0 discs."),
        ("en", "1,001", "?: it loses 1,001 discs."),
        ("de", "1.000", "?: Der Zug kostet 1.000 Steine."),
        ("de", "1", "?: Der Zug kostet 1 Stein."),
        ("de", "0,5", "?: Der Zug kostet 0,5 Steine."),
        ("de", "1,5", "?: Der Zug kostet 1,5 Steine."),
        ("de", "21", "?: Der Zug kostet 21 Steine."),
        ("id", "2", "?: rugi 2 keping."),
        ("ja", "2", "?：2石損です。"),
    ] {
        assert_eq!(say!(phrases(tag).verdict_with_loss, verdict = "?", count = count), expected);
    }
}

#[test]
fn german_verbs_and_adjectives_agree_with_the_count() {
    let german = phrases("de");
    assert!(say!(german.games_refused, count = 1).starts_with("1 Partie ließ sich"));
    assert!(say!(german.games_refused, count = 2).starts_with("2 Partien ließen sich"));
    assert!(say!(german.backup_merged, count = 1).ends_with("1 neuer Eintrag."));
    assert!(say!(german.backup_merged, count = 0).ends_with("0 neue Einträge."));
    assert_eq!(say!(german.games_matching, count = 1, total = 5), "1 von 5 Partien");
}

#[test]
fn a_tag_picks_its_language() {
    for (expected, tags) in [
        (Some("en"), &["en-GB", "en-IN"][..]),
        (Some("de"), &["de-AT", "DE-ch"]),
        (Some("ja"), &["ja-JP"]),
        (Some("id"), &["id-ID", "in", "in-ID"]),
        (Some("zh-Hans"), &["zh", "zh-CN", "zh-SG", "zh-Hans-HK"]),
        (Some("zh-Hant"), &["zh-TW", "zh-HK", "zh-MO", "zh-Hant-CN", "zh-hant"]),
        (None, &["", "-", "fr", "fr-DE", "hi-IN", "den", "jav"]),
    ] {
        for tag in tags {
            assert_eq!(Language::for_tag(tag).map(|language| language.tag), expected, "{tag}");
        }
    }
    for language in Language::ALL {
        assert_eq!(Language::for_tag(language.tag).map(|found| found.name), Some(language.name));
    }
}
