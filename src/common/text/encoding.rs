//! From the bytes that an editor saved to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::fault::{Fault, Limit, Problem};
use super::lang::{Text, text};

const NOT_UNICODE: Text = text(
    "this file is not valid Unicode, and was read as {0}; save it as UTF-8",
    "올바른 유니코드가 아니어서 {0} 인코딩으로 읽었습니다. UTF-8로 저장하세요",
);

/// The text of a file, with every line ending as `\n`.
pub fn decode(file: &[u8], limit: Limit) -> Result<String, Problem> {
    if file.len() > limit.most {
        return Err(Fault::Past(limit).at(1, 1));
    }
    let (text, ..) = code_page(file).unwrap_or(UTF_8).decode(file);
    // DOS editors end a file with Ctrl+Z, and a crash can pad one with zeros.
    Ok(text.trim_end_matches(['\x1a', '\0']).replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether [`decode`] has to guess. A guess can be wrong, so such a file's bytes are worth keeping.
pub fn is_guessed(file: &[u8]) -> bool {
    str::from_utf8(file).is_err() && Encoding::for_bom(file).is_none_or(|(bom, _)| bom == UTF_8)
}

/// For a file that had to be guessed: how it was read, and the mend.
pub fn warning(file: &[u8]) -> Option<Problem> {
    let (_, used, _) = code_page(file)?.decode(file);
    Some(Fault::Other(NOT_UNICODE, vec![used.name().into()]).at(0, 0))
}

fn code_page(file: &[u8]) -> Option<&'static Encoding> {
    is_guessed(file).then(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(file, true);
        detector.guess(Some(b"kr"), Utf8Detection::Deny)
    })
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, WINDOWS_1251};

    use super::*;
    use crate::common::text::fault_words;
    use crate::common::text::lang::Lang;

    const LIMIT: Limit = Limit::kib(64, text("a file", "파일"));

    #[test]
    fn a_code_page_is_read_and_named_in_a_warning() {
        for (encoding, name) in
            [(EUC_KR, "첫 투약"), (EUC_KR, "미로"), (WINDOWS_1251, "Первая палата")]
        {
            let typed = format!("name: {name}\ntime: 60\n");
            let file = encoding.encode(&typed).0;
            assert_eq!(decode(&file, LIMIT).unwrap(), typed);
            let said = fault_words::fault(Lang::English, &warning(&file).unwrap().fault);
            assert!(said.contains(encoding.name()) && said.contains("as UTF-8"), "{said}");
        }
    }

    #[test]
    fn unicode_is_never_taken_for_anything_else() {
        // The last is also CP949, for 치킨.
        for typed in ["name: Łódź\nname.ko: 우치\n", "name.ko: Палата\n", "name.ko: ġŲ\n"]
        {
            let marked = format!("\u{feff}{typed}");
            let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for file in [typed.into(), marked.into_bytes(), utf_16] {
                assert_eq!((decode(&file, LIMIT).unwrap().as_str(), warning(&file)), (typed, None));
            }
        }
    }
}
