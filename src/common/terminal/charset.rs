//! The character set that the terminal reads and writes.

use encoding_rs::{EUC_KR, Encoding};

use crate::common::console::glyphs::Glyphs;
use crate::common::text::key_value::bare;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Utf8,
    /// EUC-KR, or its superset CP949.
    Korean,
    /// It is sent only ASCII. Its keys are read in this encoding, or else as Latin-1.
    Other(Option<&'static Encoding>),
}

impl Charset {
    /// From the part of a locale's name after the dot, such as `UTF-8`, `euckr` or `ISO8859-1`.
    pub fn named(name: &str) -> Charset {
        let name = bare(name);
        match name.as_str() {
            "" | "utf8" => Charset::Utf8,
            "euckr" | "cp949" | "949" | "uhc" => Charset::Korean,
            _ => {
                let label = name.replace("koi8u", "koi8-u").replace("koi8r", "koi8-r");
                let label = label.replace("eucjp", "euc-jp").replace("tis620", "tis-620");
                Charset::Other(Encoding::for_label(label.as_bytes()))
            }
        }
    }

    pub fn has_hangul(self) -> bool {
        !matches!(self, Charset::Other(_))
    }

    /// The bytes for a glyph, if the terminal has it.
    pub fn encode(self, glyph: char) -> Option<Vec<u8>> {
        let text = glyph.to_string();
        match self {
            _ if glyph.is_ascii() => Some(text.into()),
            Charset::Utf8 => Some(text.into()),
            Charset::Korean => {
                let (bytes, _, is_missing) = EUC_KR.encode(&text);
                (!is_missing).then(|| bytes.into())
            }
            Charset::Other(_) => None,
        }
    }

    /// The bytes for a glyph, or for a stand-in that takes just so many columns.
    pub fn encode_cell(self, glyph: char, columns: usize) -> Vec<u8> {
        self.encode(glyph).unwrap_or_else(|| {
            let last_resort = if matches!(glyph, '▀'..='▟') { "#" } else { "?" };
            Glyphs::Ascii
                .stand_in(glyph)
                .unwrap_or(last_resort)
                .bytes()
                .cycle()
                .take(columns)
                .collect()
        })
    }

    pub fn encode_text(self, text: &str) -> Vec<u8> {
        let stand_in = |glyph| Glyphs::Ascii.stand_in(glyph).unwrap_or("?").into();
        text.chars().flat_map(|c| self.encode(c).unwrap_or_else(|| stand_in(c))).collect()
    }

    #[cfg(unix)]
    fn encoding(self) -> Option<&'static Encoding> {
        match self {
            Charset::Utf8 => Some(encoding_rs::UTF_8),
            Charset::Korean => Some(EUC_KR),
            Charset::Other(encoding) => encoding,
        }
    }

    #[cfg(unix)]
    pub fn decode(self, bytes: &[u8]) -> std::borrow::Cow<'_, str> {
        self.encoding().unwrap_or(encoding_rs::WINDOWS_1252).decode_without_bom_handling(bytes).0
    }

    /// The first character and its length, or `None` if more bytes are needed to tell. A byte that
    /// begins no character is read as Latin-1. `is_all` says that no more are coming.
    #[cfg(unix)]
    pub fn first_character(self, bytes: &[u8], is_all: bool) -> Option<(char, usize)> {
        let as_latin_1 = (char::from(*bytes.first()?), 1);
        let Some(encoding) = self.encoding().filter(|_| !bytes[0].is_ascii()) else {
            return Some(as_latin_1);
        };
        let (mut decoder, mut text) =
            (encoding.new_decoder_without_bom_handling(), String::with_capacity(16));
        for (byte, length) in bytes.chunks(1).zip(1..) {
            let (result, _) = decoder.decode_to_string_without_replacement(byte, &mut text, false);
            match (result, text.chars().next()) {
                (encoding_rs::DecoderResult::Malformed(..), _) => return Some(as_latin_1),
                (_, Some(character)) => return Some((character, length)),
                (_, None) => {}
            }
        }
        is_all.then_some(as_latin_1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_is_sent_only_what_it_has() {
        let sent = |name| Charset::named(name).encode_text("가●█é");
        assert_eq!(sent("UTF-8"), "가●█é".as_bytes());
        assert_eq!(sent("eucKR"), b"\xb0\xa1\xa1\xdc#?");
        assert_eq!(sent("ISO-8859-1"), b"?B#?");
        assert_eq!(Charset::Korean.encode_cell('█', 2), b"##");
        assert_eq!(Charset::Korean.encode_cell('▀', 1), b"#");
    }
}
