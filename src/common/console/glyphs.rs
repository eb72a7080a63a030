//! How wide text is, and what stands in for a glyph that the terminal cannot show.

use unicode_width::UnicodeWidthChar;

/// `● ★ → █` and their like are one column wide in some terminals and two in others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Narrow,
    Wide,
    /// Narrow, and only what every console font has: WGL4, and Hangul.
    Basic,
    Ascii,
    /// These are narrow and the rest wide, as in the Korean Windows console.
    Mixed(&'static [char]),
}

/// Each symbol that the games draw and that a terminal might make wide.
pub fn symbols() -> Vec<char> {
    let is_symbol = |&glyph: &char| has_stand_in(glyph) && glyph.width() == Some(1) && glyph != '●';
    ['●'].into_iter().chain(('\u{a0}'..'\u{3000}').filter(is_symbol)).collect()
}

fn has_stand_in(glyph: char) -> bool {
    Glyphs::Ascii.stand_in(glyph).is_some()
}

impl Glyphs {
    /// From the columns that a terminal gave the first few or all of the symbols.
    pub fn measured(symbols: &[char], columns: &[u16]) -> Option<Glyphs> {
        let narrow = symbols.iter().zip(columns).filter(|&(_, &columns)| columns != 2);
        let narrow: Vec<char> = narrow.map(|(&symbol, _)| symbol).collect();
        match narrow.len() {
            _ if columns.is_empty() => None,
            0 => Some(Glyphs::Wide),
            count if count == columns.len() => Some(Glyphs::Narrow),
            // It is measured once, and needed until the game ends.
            _ => Some(Glyphs::Mixed(narrow.leak())),
        }
    }

    /// Whether `▀`, `▄` and `█` are there, and one column wide.
    pub fn has_half_blocks(self) -> bool {
        match self {
            Glyphs::Narrow | Glyphs::Basic => true,
            Glyphs::Mixed(narrow) => ['▀', '▄', '█'].iter().all(|block| narrow.contains(block)),
            Glyphs::Wide | Glyphs::Ascii => false,
        }
    }

    #[inline]
    pub fn stand_in(self, glyph: char) -> Option<&'static str> {
        match self {
            _ if glyph.is_ascii() => None,
            Glyphs::Narrow => None,
            Glyphs::Basic => basic_symbol(glyph),
            Glyphs::Mixed(narrow) if narrow.contains(&glyph) => None,
            // Boxes and punctuation have to keep their width.
            Glyphs::Wide | Glyphs::Mixed(_) => ascii_line(glyph),
            Glyphs::Ascii => ascii_line(glyph).or(ascii_symbol(glyph)),
        }
    }

    /// The columns that a glyph itself takes, whether or not it has a stand-in.
    #[inline]
    pub fn columns(self, glyph: char) -> i32 {
        match (self, glyph) {
            // The commonest glyphs are not worth looking up.
            (_, ' '..='~') | (Glyphs::Narrow | Glyphs::Basic, '─'..='▟') => 1,
            (Glyphs::Mixed(narrow), _) if narrow.contains(&glyph) => 1,
            (Glyphs::Mixed(_), _) if has_stand_in(glyph) => 2,
            // The crate counts ambiguous letters as narrow, but such terminals do not.
            (Glyphs::Wide, 'δ' | 'Ø') => 2,
            (Glyphs::Wide | Glyphs::Mixed(_), _) => glyph.width_cjk().unwrap_or(0).min(2) as i32,
            _ => glyph.width().unwrap_or(0).min(2) as i32,
        }
    }

    fn printed_columns(self, glyph: char) -> i32 {
        let columns = |stand_in: &str| stand_in.chars().count() as i32;
        self.stand_in(glyph).map_or_else(|| self.columns(glyph), columns)
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|glyph| self.printed_columns(glyph)).sum()
    }

    /// The longest start of the text that fits.
    pub fn fitting(self, text: &str, columns: i32) -> &str {
        let mut used = 0;
        let too_far = text.char_indices().find(|&(_, glyph)| {
            used += self.printed_columns(glyph);
            used > columns
        });
        &text[..too_far.map_or(text.len(), |(byte, _)| byte)]
    }

    /// The longest end of the text that fits.
    pub fn tail(self, text: &str, columns: i32) -> &str {
        let reversed: String = text.chars().rev().collect();
        &text[text.len() - self.fitting(&reversed, columns).len()..]
    }

    /// The text, ending in `..` if it had to be cut to fit.
    pub fn cut(self, text: &str, columns: i32) -> String {
        match self.fitting(text, columns) {
            whole if whole.len() == text.len() => whole.into(),
            _ => format!("{}..", self.fitting(text, columns - 2)),
        }
    }

    /// Breaks text into lines at `\n`, at spaces where it can, and within a word where it must.
    pub fn wrap(self, text: &str, columns: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            loop {
                let fits = self.fitting(rest, columns.max(3));
                let ends_a_word = matches!(rest.as_bytes().get(fits.len()), None | Some(b' '));
                let space = fits.rfind(' ').filter(|&space| space > 0 && !ends_a_word);
                let (line, after) = rest.split_at(space.unwrap_or(fits.len()));
                lines.push(line);
                rest = after.trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }
}

fn ascii_line(glyph: char) -> Option<&'static str> {
    Some(match glyph {
        '─' | '–' | '—' => "-",
        '│' => "|",
        '├' | '┤' | '┬' | '┴' | '┼' | '┌' | '┐' | '└' | '┘' => "+",
        '‘' | '’' => "'",
        '“' | '”' => "\"",
        '…' => "...",
        '·' | '•' => ".",
        '×' => "x",
        '«' => "(",
        '»' => ")",
        '░' => "-",
        _ => return None,
    })
}

/// Each is one column wide, like the symbol that it stands for.
fn basic_symbol(glyph: char) -> Option<&'static str> {
    Some(match glyph {
        '★' => "☼",
        '◐' | '◆' => "♦",
        '▦' => "▒",
        '⊙' => "☻",
        '▶' => "►",
        '◀' => "◄",
        '△' => "^",
        '▷' => ">",
        '▽' => "v",
        '◁' => "<",
        '◎' => "◙",
        '※' => "¤",
        '♡' => "·",
        _ => return None,
    })
}

/// Where a stage file has a character for the thing, that is its stand-in.
fn ascii_symbol(glyph: char) -> Option<&'static str> {
    Some(match glyph {
        '█' | '■' | '▀' | '▄' | '▌' | '▐' | '▓' => "#",
        '▦' | '▒' => "%",
        '●' => "B",
        '◐' | '◆' => "R",
        '★' => "E",
        'δ' => "*",
        '⊙' => "@",
        'Ø' => "F",
        '♥' => "<3",
        '♡' => "--",
        '↑' | '▲' => "^",
        '→' | '▶' | '►' => ">",
        '↓' | '▼' => "v",
        '←' | '◀' | '◄' => "<",
        '△' => "^'",
        '▷' => ">'",
        '▽' => "v'",
        '◁' => "<'",
        '◦' | '□' | '◊' => "o",
        '○' => "b",
        '◎' => "()",
        '※' => "><",
        '☼' | '♦' | '♣' | '♠' => "*",
        '♪' => "~",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Glyphs;

    #[test]
    fn each_symbol_keeps_the_width_that_it_was_measured_at() {
        let measured = |columns| Glyphs::measured(&['●', '█', '─', '★'], columns);
        let uniform = [&[][..], &[1, 1, 1, 1], &[2, 2, 2, 2], &[2]].map(measured);
        assert_eq!(uniform, [None, Some(Glyphs::Narrow), Some(Glyphs::Wide), Some(Glyphs::Wide)]);
        let mixed = measured(&[2, 1, 1, 2]).unwrap();
        assert_eq!(['●', '█', '─', '★', '가'].map(|glyph| mixed.columns(glyph)), [2, 1, 1, 2, 2]);
        assert_eq!(mixed.stand_in('─'), None);
    }

    #[test]
    fn each_ambiguous_symbol_is_one_column_or_two_by_terminal() {
        for symbol in "█■▦●◐★δ⊙Ø♥♡↑→↓←▲▶▼◀△▷▽◁○◎※".chars()
        {
            assert_eq!(
                [Glyphs::Narrow, Glyphs::Wide].map(|glyphs| glyphs.columns(symbol)),
                [1, 2],
                "{symbol}"
            );
            assert!(
                Glyphs::Ascii
                    .stand_in(symbol)
                    .is_some_and(|ascii| ascii.is_ascii() && ascii.len() <= 2)
            );
        }
    }
}
