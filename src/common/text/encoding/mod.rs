//! From the bytes that an editor saved to text.

mod ansi;
#[cfg(test)]
mod tests;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::common::text::fault::{Fault, Limit, Problem};

/// The text of a file, with every line ending as `\n`.
pub fn decode(file: &[u8], limit: Limit) -> Result<String, Problem> {
    if file.len() > limit.most {
        return Err(Fault::Past(limit).at(1, 1));
    }
    let text = declared(file).unwrap_or_else(|| ansi::decode(unmarked(file)));
    // DOS editors end a file with Ctrl+Z, and a crash can pad one with zeros.
    Ok(text.trim_end_matches(['\x1a', '\0']).replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether [`decode`] has to guess. A guess can be wrong, so such a file's bytes are worth keeping.
pub fn is_guessed(file: &[u8]) -> bool {
    declared(file).is_none() && ansi::decode(unmarked(file)).as_bytes() != unmarked(file)
}

/// The text of a file that leaves no doubt about its encoding.
fn declared(file: &[u8]) -> Option<String> {
    match Encoding::for_bom(file) {
        _ if file.starts_with(b"\xff\xfe\0\0") => Some(utf_32(file, u32::from_le_bytes)),
        _ if file.starts_with(b"\0\0\xfe\xff") => Some(utf_32(file, u32::from_be_bytes)),
        Some((encoding, _)) if encoding == UTF_8 => String::from_utf8(unmarked(file).into()).ok(),
        Some((encoding, _)) => Some(encoding.decode(file).0.into()),
        None => Some(unmarked_utf_16(file)?.decode(file).0.into()),
    }
}

fn unmarked(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)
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
