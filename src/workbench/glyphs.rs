//! Every symbol that any game prints can be shown by every kind of console.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::console::glyphs::Glyphs;

/// Of WGL4: Latin-1 and Greek, and all its punctuation, arrows, lines, blocks and symbols.
fn is_in_wgl4(glyph: char) -> bool {
    matches!(glyph, ' '..='~' | '\u{a0}'..='ÿ' | 'Α'..='Ρ' | 'Σ'..='ω' | '←'..='↕' | '═'..='╬')
        || "–—―‘’“”†‡•…‰′″‹›‼─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓■□▪▫▬▲►▼◄◊○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫".contains(glyph)
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Each symbol in the source and the data, outside comments and tests, with its file.
fn printed_symbols() -> Vec<(char, PathBuf)> {
    // These read other people's text and keys, or are the stand-ins themselves.
    const READERS: [&str; 6] =
        ["glyphs.rs", "stage_file", "common/text", "layouts", "key.rs", "terminal"];
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["stages", "src/app", "src/common", "src/maze", "src/side"];
    let mut symbols = Vec::new();
    for file in folders.iter().flat_map(|folder| files(&top.join(folder))) {
        let name = file.strip_prefix(top).unwrap().to_string_lossy().replace('\\', "/");
        if name.contains("tests") || READERS.iter().any(|reader| name.contains(reader)) {
            continue;
        }
        let source = fs::read_to_string(&file).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let is_comment = |line: &str| line.starts_with(';') || line.trim_start().starts_with("//");
        let glyphs = code.lines().filter(|line| !is_comment(line)).flat_map(str::chars);
        let is_symbol = |c: &char| !c.is_ascii() && !matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ');
        symbols.extend(glyphs.filter(is_symbol).map(|symbol| (symbol, PathBuf::from(&name))));
    }
    symbols.dedup();
    symbols
}

#[test]
fn every_symbol_has_a_basic_form_of_its_width_and_an_ascii_one() {
    let mut symbols = printed_symbols();
    assert!(symbols.iter().any(|&(symbol, _)| symbol == '★'));
    symbols.retain(|&(symbol, _)| {
        let basic = Glyphs::Basic.stand_in(symbol).map_or(Ok(symbol), str::parse);
        !basic.is_ok_and(is_in_wgl4) || Glyphs::Ascii.stand_in(symbol).is_none()
    });
    assert_eq!(symbols, []);
}
