use rand::RngExt;

use super::decoder::Decoder;
use crate::common::console::key::Key::{self, *};
use crate::common::console::key::{Mouse, MouseAct};
use crate::common::terminal::charset::Charset;
use crate::common::terminal::input::{Input, LONGEST_PASTE, Report};
use crate::workbench::samples::seeded;

/// What is made of bytes that come in these reads. An empty read is a silence.
fn decoded_as(charset: Charset, reads: &[&[u8]]) -> Vec<Report> {
    let (mut decoder, mut reports) = (Decoder::new(charset), Vec::new());
    for read in reads {
        match read {
            [] => decoder.give_up(&mut reports),
            bytes => decoder.feed(bytes, &mut reports),
        }
    }
    while decoder.patience().is_some() {
        decoder.give_up(&mut reports);
    }
    reports
}

/// The same whether the bytes come together or one by one.
#[track_caller]
fn decoded(bytes: impl AsRef<[u8]>) -> Vec<Report> {
    let whole = decoded_as(Charset::Utf8, &[bytes.as_ref()]);
    assert_eq!(whole, decoded_as(Charset::Utf8, &bytes.as_ref().chunks(1).collect::<Vec<_>>()));
    whole
}

fn keys<const N: usize>(keys: [Key; N]) -> [Report; N] {
    keys.map(Report::key)
}

fn paste(text: &str) -> Report {
    Report::Input(Input::Paste(text.into()))
}

#[test]
fn each_terminals_way_of_sending_a_key_is_read() {
    let ways: [(Key, &[&str]); 18] = [
        (Left, &["\x1b[D", "\x1bOD", "\x1b[1;2D", "\x1b[1;3D", "\x1b[d", "\x1bOd", "\x1b\x1b[D"]),
        (Right, &["\x1b[C", "\x1bOC", "\x1b[1;5C", "\x1b[c", "\x1bOc"]),
        (Up, &["\x1b[A", "\x1bOA", "\x1b[a"]),
        (Down, &["\x1b[B", "\x1bOB", "\x1b[b"]),
        (Home, &["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x1b[7$"]),
        (End, &["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x1b[8^"]),
        (Delete, &["\x1b[3~", "\x1b[3;2~", "\x1b[3$", "\x1b[3@"]),
        (PageUp, &["\x1b[5~"]),
        (PageDown, &["\x1b[6~"]),
        (F1, &["\x1bOP", "\x1b[P", "\x1b[11~", "\x1b[[A"]),
        (Enter, &["\r", "\n", "\x1bOM", "\x1b[13u"]),
        (Backspace, &["\x7f", "\x08", "\x1b[127u"]),
        (Tab, &["\t"]),
        (BackTab, &["\x1b[Z", "\x1b[9;2u"]),
        (Esc, &["\x1b", "\x1b[27u"]),
        (Control('s'), &["\x13", "\x1b[115;5u", "\x1b[27;5;115~"]),
        (Char('0'), &["0", "\x1bOp"]),
        (Char('ㅜ'), &["ㅜ"]),
    ];
    for (key, ways) in ways {
        ways.iter().for_each(|way| assert_eq!(decoded(way), keys([key]), "{way:?}"));
    }
}

#[test]
fn the_mouse_is_read_in_all_three_forms() {
    let mouse =
        |act, is_right_button| keys([Key::Mouse(Mouse { x: 9, y: 4, is_right_button, act })]);
    for press in ["\x1b[<0;10;5M", "\x1b[32;10;5M", "\x1b[M *%"] {
        assert_eq!(decoded(press), mouse(MouseAct::Press, false));
    }
    for release in ["\x1b[<0;10;5m", "\x1b[35;10;5M", "\x1b[M#*%"] {
        assert_eq!(decoded(release), mouse(MouseAct::Release, false));
    }
    assert_eq!(decoded("\x1b[<34;10;5M"), mouse(MouseAct::Drag, true));
    assert_eq!(decoded("\x1b[<35;10;5M"), mouse(MouseAct::Hover, false));
    assert_eq!(
        decoded("\x1b[<64;10;5M\x1b[97;10;5M\x1b[M`*%"),
        [true, false, true].map(|is_up| Report::key(Wheel { is_up }))
    );
}

#[test]
fn every_esc_counts_but_an_alt_chord_does_not() {
    assert_eq!(decoded("\x1b\x1b\x1b"), keys([Esc, Esc, Esc]));
    assert_eq!(decoded_as(Charset::Utf8, &[b"\x1b", b"", b"n"]), keys([Esc, Char('n')]));
    assert_eq!(decoded("\x1b\x1b[0n"), [Report::key(Esc), Report::Ready]);
    assert_eq!(decoded("\x1b\x03"), [Report::key(Esc), Report::Input(Input::Interrupt)]);
    for chord in ["n", "0", "т", "\r", "\t", "\x7f", "O", "P", "[", "]", "[110;3u"] {
        assert_eq!(decoded(format!("\x1b{chord}")), [], "{chord:?}");
    }
}

#[test]
fn junk_is_dropped_and_the_key_after_it_is_not() {
    let junk: [&[u8]; 14] = [
        b"\x1b[?997;1n",
        b"\x1b[?",
        b"\x1b[<0;",
        b"\x1b[<0;0;0M",
        b"\x1b[0;0R",
        b"\x1b[I",
        b"\x1b[[B",
        b"\x1b[?62;4c",
        b"\x1b[?2026;2$y",
        b"\x1b[99999999999999~",
        b"\x1b[201~\x80\0",
        b"\x1b]11;rgb:0000\x07",
        b"\x1bP1$r0m\x1b\\",
        b"\x1b]0",
    ];
    for junk in junk {
        assert_eq!(decoded([junk, b"\x1b[D"].concat()), keys([Left]), "{junk:?}");
        assert_eq!(decoded_as(Charset::Utf8, &[junk, b"", b"n"]), keys([Char('n')]), "{junk:?}");
    }
}

#[test]
fn a_key_is_read_in_the_locales_character_set_or_else_as_latin_1() {
    assert_eq!(decoded(b"\xe0n\xe9\xe0"), keys([Char('à'), Char('n'), Char('é'), Char('à')]));
    let typed = |name, reads| decoded_as(Charset::named(name), reads);
    assert_eq!(typed("euc-kr", &[b"\xb0", b"\xa1n"]), keys([Char('가'), Char('n')]));
    assert_eq!(typed("koi8-r", &[b"\xd4"]), keys([Char('т')]));
    assert_eq!(typed("iso88591", &[b"\xc3\xa0"]), keys([Char('Ã'), Char('\u{a0}')]));
    assert_eq!(typed("euckr", &[b"\x1b[200~\xb0\xa1\x1b[201~"]), [paste("가")]);
}

#[test]
fn nothing_in_a_paste_is_a_key() {
    let reports = decoded("\x1b[200~w\r미로\x1b[D\x03\x1b[20\x1b[201~n");
    assert_eq!(reports, [paste("w\n미로[D[20"), Report::key(Char('n'))]);
}

#[test]
fn a_paste_is_cut_at_its_limit_and_the_rest_is_not_keys() {
    let long = "w".repeat(LONGEST_PASTE + 10);
    let reports = decoded_as(Charset::Utf8, &[b"\x1b[200~", long.as_bytes(), b"\x1b[201~"]);
    assert!(reports == [paste(&long[..LONGEST_PASTE])]);
}

#[test]
fn a_paste_that_never_ends_gives_the_keyboard_back() {
    assert_eq!(decoded("\x1b[200~w\x1b[D"), [paste("w"), Report::key(Left)]);
    assert_eq!(decoded("\x1b[200~\x03"), [Report::Input(Input::Interrupt)]);
}

#[test]
fn ctrl_c_is_heard_after_any_noise_and_a_silence() {
    const BYTES: &[u8] = b"\x1b\x1b\x1b[[[O]P<;;:?~0123MmRnuc$ \xc3\xe2\xf0\x80\xbf\xff\0\x07";
    let mut rng = seeded(6);
    for charset in ["utf-8", "euc-kr", "gb18030"].repeat(1000).into_iter().map(Charset::named) {
        let noise: Vec<u8> = (0..30).map(|_| BYTES[rng.random_range(0..BYTES.len())]).collect();
        let reports = decoded_as(charset, &[&noise, b"", b"\x03"]);
        assert_eq!(reports.last(), Some(&Report::Input(Input::Interrupt)), "{noise:?}");
    }
}
