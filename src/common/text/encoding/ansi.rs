//! "ANSI", as Notepad calls whichever code page its Windows uses. No file says which that was.
//!
//! `chardetng` is made for whole web pages, and a name of a few letters often misleads it. So a
//! reading that looks like everyday writing goes before its guess, Korean and Western first.

use std::ops::RangeInclusive;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

/// The detector is slow, and has made up its mind long before this many bytes.
const SAMPLE: usize = 4096;
/// With no more bytes beyond ASCII than this, it is wrong one time in five.
const FEW: usize = 12;

/// Each with the rows that hold its common characters.
static FAR_EASTERN: [(&Encoding, RangeInclusive<u8>); 3] =
    [(SHIFT_JIS, 0x81..=0x98), (GBK, 0xb0..=0xd7), (BIG5, 0xa4..=0xc6)];

/// Nordic, French, German, Italian, Portuguese and Spanish, beyond ASCII.
const WESTERN_ALPHABETS: [&str; 6] =
    ["åäæéöø", "àâæçèéêëîïôùûü", "äéöüß", "àèéìòù", "àáâãçéêíóôõú", "áéíñóúü"];
const WESTERN_MARKS: &str = "¡¿«»‘’“”„–—…•·°©®™€£§ªº×";

/// UTF-8 wherever it fits and a code page elsewhere: two editors may have saved parts of one file.
pub fn decode(file: &[u8]) -> String {
    let lines = || file.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let (utf_8, ansi): (Vec<&[u8]>, Vec<&[u8]>) =
        lines().filter(|line| !line.is_ascii()).partition(|line| str::from_utf8(line).is_ok());
    let encoding = code_page(&ansi);
    // A few CP949 syllables are valid UTF-8 too: 치킨 reads as ġŲ.
    let is_all_ansi = match ansi.is_empty() {
        true => utf_8.iter().any(|line| has_korean_key(line)) && utf_8.iter().all(is_stray_latin),
        false => encoding == EUC_KR && utf_8.iter().all(is_cp949_too),
    };
    let decode_line = |line| match str::from_utf8(line) {
        Ok(text) if !is_all_ansi => text.into(),
        _ => encoding.decode_without_bom_handling(line).0,
    };
    lines().map(decode_line).collect()
}

/// Hangul in UTF-8 takes three bytes, so it is never taken for CP949.
fn is_cp949_too(utf_8: &&[u8]) -> bool {
    String::from_utf8_lossy(utf_8).chars().all(|c| c.len_utf8() <= 2) && is_korean(utf_8)
}

/// Accented letters with no Latin word round them.
fn is_stray_latin(utf_8: &&[u8]) -> bool {
    let text = String::from_utf8_lossy(utf_8);
    is_cp949_too(utf_8) && words(&text).all(|word| word.chars().all(|c| ('Ā'..='ɏ').contains(&c)))
}

/// `name.ko` and the like, with a value that could be Korean.
fn has_korean_key(line: &[u8]) -> bool {
    let key = line.split(|byte| b":=".contains(byte)).next().unwrap_or_default().trim_ascii();
    let is_word = key.iter().all(|byte| byte.is_ascii_alphabetic() || b"._- >".contains(byte));
    is_word && key.to_ascii_lowercase().ends_with(b".ko") && read(EUC_KR, line).is_some()
}

fn code_page(lines: &[&[u8]]) -> &'static Encoding {
    if lines.is_empty() || lines.iter().any(|line| has_korean_key(line)) {
        return EUC_KR;
    }
    let text = &lines.concat();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&text[..text.len().min(SAMPLE)], text.len() <= SAMPLE);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let is_short = text.iter().filter(|byte| !byte.is_ascii()).count() <= FEW;
    let is_far_eastern = FAR_EASTERN.iter().any(|(encoding, _)| *encoding == guess);
    let everyday = Vec::from_iter(
        FAR_EASTERN
            .iter()
            .filter_map(|(encoding, rows)| keeps_to(encoding, rows, text).then_some(*encoding)),
    );
    let is_convincing = is_far_eastern && (!is_short || everyday.contains(&guess));
    match guess {
        _ if is_western(text) => WINDOWS_1252,
        _ if is_korean(text) && !is_convincing => EUC_KR,
        _ if has_kana(text) => SHIFT_JIS,
        _ if is_short && is_russian(text) => WINDOWS_1251,
        _ if is_short && !is_far_eastern => everyday.first().copied().unwrap_or(guess),
        _ => guess,
    }
}

fn read(encoding: &'static Encoding, text: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(text).map(String::from)
}

/// Spelt in one Western alphabet, with its accents among plain letters.
fn is_western(text: &[u8]) -> bool {
    let reading = read(WINDOWS_1252, text).unwrap_or_default().to_lowercase();
    // Any other `œ` is more likely a Polish `ś`.
    let reading = reading.replace("œu", "oeu").replace("œi", "oei").replace('\u{a0}', " ");
    let is_spelt_in = |alphabet: &str| {
        reading.chars().all(|c| c.is_ascii() || alphabet.contains(c) || WESTERN_MARKS.contains(c))
    };
    let is_likely = |word: &str| {
        let (plain, length) = (word.matches(|c: char| c.is_ascii()).count(), word.chars().count());
        (length == 1 || length <= 3 * plain) && !word.trim_start_matches('¿').contains('¿')
    };
    WESTERN_ALPHABETS.into_iter().any(is_spelt_in) && words(&reading).all(is_likely)
}

/// Mostly the 2,350 common syllables, or else symbols that stand by themselves.
fn is_korean(text: &[u8]) -> bool {
    let Some(reading) = read(EUC_KR, text) else { return false };
    let (mut common, mut rare) = (0, 0);
    for bytes in characters(EUC_KR, &reading) {
        match bytes {
            [0xb0..=0xc8, 0xa1..=0xfe] => common += 1,
            [0xa1..=0xa8, 0xa1..=0xfe] => {}
            _ => rare += 1,
        }
    }
    // The middle of `AÇÃO` is a syllable too, but a lone one is not Korean's way inside a word.
    let is_amid_latin = |three: &[char]| {
        three[0].is_ascii_alphabetic() && !three[1].is_ascii() && three[2].is_ascii_alphabetic()
    };
    match common {
        0 => rare == 0 && !touches_latin(&reading),
        1 => rare == 0 && !Vec::from_iter(reading.chars()).windows(3).any(is_amid_latin),
        _ => common > rare,
    }
}

fn has_kana(text: &[u8]) -> bool {
    let reading = read(SHIFT_JIS, text).unwrap_or_default();
    reading.matches(|c| ('ぁ'..='ヶ').contains(&c)).count() > 1
}

/// Whole Cyrillic words, with a capital at most at the start.
fn is_russian(text: &[u8]) -> bool {
    let reading = read(WINDOWS_1251, text).unwrap_or_default();
    let is_small = |c: char| ('а'..='я').contains(&c) || "ёіїє".contains(c);
    let is_word = |word: &str| {
        word.to_lowercase().chars().all(is_small) && word.chars().skip(1).all(is_small)
    };
    // Greek in this code page passes for words, but its `ι` puts an `й` after a consonant.
    let is_misspelt = |pair: &[char]| pair[1] == 'й' && "бвгджзклмнпрстфхцчшщ".contains(pair[0]);
    words(&reading).all(is_word)
        && !Vec::from_iter(reading.to_lowercase().chars()).windows(2).any(is_misspelt)
}

/// Whether every character is in these rows of a two-byte code page, and none in a Latin word.
fn keeps_to(encoding: &'static Encoding, rows: &RangeInclusive<u8>, text: &[u8]) -> bool {
    let is_everyday =
        |[row, place]: [u8; 2]| rows.contains(&row) && (encoding != GBK || place >= 0xa1);
    read(encoding, text).is_some_and(|reading| {
        characters(encoding, &reading).all(is_everyday) && !touches_latin(&reading)
    })
}

/// The two bytes of each character beyond ASCII.
fn characters(encoding: &'static Encoding, reading: &str) -> impl Iterator<Item = [u8; 2]> {
    let encode = move |c: &str| <[u8; 2]>::try_from(&*encoding.encode(c).0).unwrap_or_default();
    reading.matches(|c: char| !c.is_ascii()).map(encode)
}

/// Those that are not all ASCII.
fn words(reading: &str) -> impl Iterator<Item = &str> {
    reading.split(|c: char| c.is_ascii() && !c.is_alphabetic()).filter(|word| !word.is_ascii())
}

fn touches_latin(reading: &str) -> bool {
    words(reading).any(|word| word.contains(|c: char| c.is_ascii()))
}
