//! From the bytes that an editor saved to text.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::fault::{Fault, Limit, Problem};

/// The text of a file, with every line ending as `\n`.
pub fn decode(file: &[u8], limit: Limit) -> Result<String, Problem> {
    if file.len() > limit.most {
        return Err(Fault::Past(limit).at(1, 1));
    }
    let text = match Encoding::for_bom(file) {
        _ if file.starts_with(b"\xff\xfe\0\0") => utf_32(file, u32::from_le_bytes),
        _ if file.starts_with(b"\0\0\xfe\xff") => utf_32(file, u32::from_be_bytes),
        Some((encoding, mark)) if encoding == UTF_8 => line_by_line(&file[mark..]),
        Some((encoding, _)) => encoding.decode(file).0.into_owned(),
        None => match unmarked_utf_16(file) {
            Some(encoding) => encoding.decode(file).0.into_owned(),
            None => line_by_line(file),
        },
    };
    // DOS editors end a file with Ctrl+Z, and a crash can pad one with zeros.
    Ok(text.trim_end_matches(['\x1a', '\0']).replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf_32(file: &[u8], number: fn([u8; 4]) -> u32) -> String {
    let units = file.as_chunks().0.iter().skip(1);
    units.map(|&unit| char::from_u32(number(unit)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// ASCII in UTF-16 has a zero in every other byte.
fn unmarked_utf_16(file: &[u8]) -> Option<&'static Encoding> {
    let units = file.as_chunks::<2>().0;
    let little = units.iter().filter(|[low, high]| *low != 0 && *high == 0).count();
    let big = units.iter().filter(|[high, low]| *low != 0 && *high == 0).count();
    (little.max(big) * 4 > units.len()).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

/// UTF-8 wherever it fits and "ANSI" elsewhere: two editors may have saved parts of one file.
fn line_by_line(file: &[u8]) -> String {
    let lines = || file.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let is_korean = lines().any(is_korean_ansi);
    let decode_line = |line| match str::from_utf8(line) {
        Ok(text) if !(is_korean && could_be_ansi(text)) => text.into(),
        _ if is_korean => EUC_KR.decode_without_bom_handling(line).0,
        _ => WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    lines().map(decode_line).collect()
}

/// A few CP949 syllables are valid UTF-8 for accented Latin letters: 치킨 reads as ġŲ.
fn could_be_ansi(text: &str) -> bool {
    text.chars().all(|c| c.len_utf8() <= 2)
        && !EUC_KR.decode_without_bom_handling(text.as_bytes()).1
}

/// Most Windows-1252 is not valid CP949, but some is: `’t` is a rare syllable. Everyday Korean
/// differs by keeping to the rows of common symbols and syllables, where both bytes are high.
fn is_korean_ansi(line: &[u8]) -> bool {
    if line.is_ascii() || EUC_KR.decode_without_bom_handling(line).1 {
        return false;
    }
    let has_korean_key = line.windows(3).any(|key| key.eq_ignore_ascii_case(b".ko"));
    if let Ok(text) = str::from_utf8(line) {
        return has_korean_key && text.chars().all(|c| c.is_ascii() || ('Ā'..='ɏ').contains(&c));
    }
    let is_everyday = |bytes: &[u8]| {
        // The middle of `AÇÃO` is a syllable too, but Korean has none inside a Latin word.
        let is_inside_word = bytes[0].is_ascii_alphabetic() && bytes[3].is_ascii_alphabetic();
        matches!(bytes[1], 0xa1 | 0xb0..=0xc8) && bytes[2] >= 0xa1 && !is_inside_word
    };
    has_korean_key || [b" ", line, b" "].concat().windows(4).any(is_everyday)
}
