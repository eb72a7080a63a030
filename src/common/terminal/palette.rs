//! The game's colours, in the codes that a terminal knows.

use std::io::{self, Write};

use crossterm::style::{self, SetColors};

use super::system::queue;
use crate::common::console::{Color, Ink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// A theme can redefine the first sixteen colours, black included, but not the other 240.
    Fixed,
    Sixteen,
    /// As on the Linux console: bold makes a foreground bright, and no background is.
    Eight,
    /// The Windows console without ANSI, which crossterm drives through system calls.
    Legacy,
}

impl Palette {
    /// Nearly every terminal has 256 colours whatever TERM says, so only the known few get fewer.
    pub fn for_term(term: &str) -> Palette {
        let has = |words: &[&str]| term.split(['-', '.']).any(|word| words.contains(&word));
        if has(&["256color", "256", "direct"]) {
            Palette::Fixed
        } else if has(&[
            "linux", "8color", "color", "ansi", "cons25", "wsvt25", "vt100", "vt102", "vt220",
        ]) {
            Palette::Eight
        } else if has(&["16color", "88color", "rxvt"]) {
            Palette::Sixteen
        } else {
            Palette::Fixed
        }
    }

    /// The nearest ink that this palette has for a glyph. Red against green is the pair that most
    /// colour-blind eyes lose.
    pub fn nearest(self, ink: Ink, glyph: char, is_color_blind: bool) -> Ink {
        if self == Palette::Fixed {
            return ink;
        }
        let safe = |color: Color| match color.among_sixteen() {
            // Where bold is not bright it would be black.
            Color::DarkGrey if self == Palette::Eight => Color::Grey,
            plain if !is_color_blind => plain,
            Color::Red => Color::DarkYellow,
            Color::DarkRed => Color::DarkMagenta,
            Color::Green => Color::Cyan,
            Color::DarkGreen => Color::DarkCyan,
            other => other,
        };
        let (fore, back) = (safe(ink.fore), safe(ink.back));
        let back = if self == Palette::Eight { dark(back) } else { back };
        match glyph {
            '▀'..='▟' => fore.on(back),
            // What could be read before must not sink into its ground.
            _ if fore == back && ink.fore != ink.back => Color::Black.on(back),
            _ => fore.on(back),
        }
    }

    /// Changes to these colours, which are [nearest](Palette::nearest) already.
    pub fn set(
        self,
        out: &mut impl Write,
        [fore, back]: [Option<Color>; 2],
        is_color_blind: bool,
    ) -> io::Result<()> {
        let shade: &dyn Fn(Color) -> style::Color = match self {
            Palette::Fixed => &|color| style::Color::AnsiValue(fixed(color, is_color_blind)),
            Palette::Legacy => &|color| CROSSTERMS_SIXTEEN[color.win32()],
            // crossterm writes even the first sixteen in the code for 256.
            Palette::Sixteen | Palette::Eight => return self.set_by_old_codes(out, fore, back),
        };
        queue(
            out,
            SetColors(style::Colors { foreground: fore.map(shade), background: back.map(shade) }),
        )
    }

    fn set_by_old_codes(
        self,
        out: &mut impl Write,
        fore: Option<Color>,
        back: Option<Color>,
    ) -> io::Result<()> {
        // Win32 counts blue, green, red, and ANSI red, green, blue.
        let hue = |color: Color| [0, 4, 2, 6, 1, 5, 3, 7][color.win32() % 8];
        let fore = fore.map(|color| match (self, is_bright(color)) {
            (Palette::Eight, true) => format!("1;3{}", hue(color)),
            (Palette::Eight, false) => format!("22;3{}", hue(color)),
            (_, true) => format!("9{}", hue(color)),
            (_, false) => format!("3{}", hue(color)),
        });
        let back =
            back.map(|color| format!("{}{}", if is_bright(color) { 10 } else { 4 }, hue(color)));
        write!(out, "\x1b[{}m", fore.into_iter().chain(back).collect::<Vec<_>>().join(";"))
    }
}

#[rustfmt::skip]
const CROSSTERMS_SIXTEEN: [style::Color; 16] = {
    use style::Color::*;
    [
        Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Grey,
        DarkGrey, Blue, Green, Cyan, Red, Magenta, Yellow, White,
    ]
};

fn fixed(color: Color, is_color_blind: bool) -> u8 {
    match color {
        Color::Red if is_color_blind => 208,
        Color::Orange if is_color_blind => 180,
        Color::DarkRed if is_color_blind => 95,
        Color::Green if is_color_blind => 122,
        Color::DarkGreen if is_color_blind => 66,
        Color::Magenta | Color::Violet if is_color_blind => 175,
        Color::Yellow if is_color_blind => 227,
        _ => color.number(),
    }
}

fn is_bright(color: Color) -> bool {
    color.win32() >= 8
}

fn dark(color: Color) -> Color {
    match color {
        Color::Blue => Color::DarkBlue,
        Color::Green => Color::DarkGreen,
        Color::Cyan => Color::DarkCyan,
        Color::Red => Color::DarkRed,
        Color::Magenta => Color::DarkMagenta,
        Color::Yellow => Color::DarkYellow,
        Color::White => Color::Grey,
        already_dark => already_dark,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codes(term: &str, ink: Ink) -> String {
        let (palette, mut out) = (Palette::for_term(term), Vec::new());
        let ink = palette.nearest(ink, 'x', false);
        style::force_color_output(true);
        palette.set(&mut out, [Some(ink.fore), Some(ink.back)], false).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn each_terminal_gets_codes_that_it_knows() {
        let pill = Color::White.on(Color::Blue);
        for term in ["xterm-256color", "xterm", "rxvt-unicode-256color", "foot", ""] {
            assert_eq!(codes(term, pill), "\x1b[38;5;231;48;5;33m", "{term}");
        }
        for term in ["xterm-16color", "rxvt-unicode"] {
            assert_eq!(codes(term, pill), "\x1b[97;104m", "{term}");
        }
        for term in ["linux", "screen.linux", "linux-16color", "xterm-color", "vt220"] {
            assert_eq!(codes(term, pill), "\x1b[1;37;44m", "{term}");
        }
    }

    #[test]
    fn a_glyph_does_not_vanish_when_its_ground_is_darkened() {
        assert_eq!(codes("linux", Color::DarkRed.on(Color::Red)), "\x1b[22;30;41m");
    }
}
