use encoding_rs::{
    BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
};

use super::*;
use crate::common::text::lang::text;

const LIMIT: Limit = Limit::kib(64, text("a file", "파일"));

#[test]
fn a_name_alone_is_enough_to_tell_the_code_page() {
    let names: [(_, &[&str]); 9] = [
        (EUC_KR, &["미로", "약", "똠양꿍", "B동 301호", "NPC가 온다", "★ 1 ★", "藥 찾기"]),
        (WINDOWS_1252, &["¡Ánimo!", "¿Qué?", "Don’t", "Größe", "Crème brûlée", "AÇÃO", "«Été»"]),
        (WINDOWS_1252, &["“Ñandú”", "ÄÖ Straße", "Cœur", "Città", "Blåbær", "© 2026 – me"]),
        (SHIFT_JIS, &["迷路", "はじめての迷路", "ステージ1", "NPCの部屋"]),
        (GBK, &["重力迷宫", "第一个病房", "把蓝色药丸送给病人。"]),
        (BIG5, &["重力迷宮", "第一個病房", "把藍色藥丸送給病人。"]),
        (WINDOWS_1251, &["Вода", "Лабиринт", "Первая палата", "Уровень 2", "Їжак", "Мой дом"]),
        (WINDOWS_1250, &["Ślepy zaułek"]),
        (WINDOWS_1253, &["Λαβύρινθος"]),
    ];
    for (encoding, names) in names {
        for name in names {
            let typed = format!("name: {name}\ntime: 60\n");
            let file = encoding.encode(&typed).0;
            assert_eq!(decode(&file, LIMIT).unwrap(), typed);
            assert!(is_guessed(&file), "{name}");
        }
    }
}

#[test]
fn utf_8_is_never_taken_for_anything_else() {
    for typed in [
        "; by paweł.kowalski\nname: Ślepy zaułek\n",
        "name.ko: Ślepy zaułek\n",
        "name: Łódź\nname.ko: 우치\n",
        "name.ko: Палата\n",
        "story: see ġŲ.ko\n",
        "\u{feff}name.ko: ġŲ\n",
    ] {
        assert_eq!(decode(typed.as_bytes(), LIMIT).unwrap(), typed.trim_start_matches('\u{feff}'));
        assert!(!is_guessed(typed.as_bytes()), "{typed}");
    }
}

#[test]
fn cp949_that_is_valid_utf_8_too_is_known_by_its_key_or_its_company() {
    for typed in ["name.ko: 치킨\n", "name: 치킨\nstory: 배달을 갑니다\n"] {
        let file = EUC_KR.encode(typed).0;
        assert_eq!(decode(&file, LIMIT).unwrap(), typed);
        assert!(is_guessed(&file));
    }
}

#[test]
fn each_line_keeps_the_encoding_that_its_editor_gave_it() {
    let (utf_8, ansi) = ("name: Ślepy zaułek\n", "name.ko: 막다른 길\n");
    let file = [utf_8.as_bytes(), &EUC_KR.encode(ansi).0].concat();
    assert_eq!(decode(&file, LIMIT).unwrap(), format!("{utf_8}{ansi}"));
}
