//! Colours: the Win32 console's by name, and the rest of a terminal's 240 by number.

/// The sixteen colours of the Win32 console, in its order, and then a few more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Black,
    DarkBlue,
    DarkGreen,
    DarkCyan,
    DarkRed,
    DarkMagenta,
    DarkYellow,
    Grey,
    DarkGrey,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Yellow,
    White,
    Orange,
    Skin,
    Violet,
    // The quiet ones, for walls and the night sky.
    Charcoal,
    Slate,
    Pewter,
    Ash,
    Navy,
    Forest,
    DeepTeal,
    Maroon,
    Plum,
    Olive,
    Moss,
    Umber,
    /// One that has no name. Make it with [`Color::numbered`], so that equal colours compare equal.
    Other(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub fore: Color,
    pub back: Color,
}

/// Each named colour, its number among the 240, and what stands in for it among the sixteen.
#[rustfmt::skip]
const NAMED: [(Color, u8, Color); 31] = {
    use Color::*;
    [
        (Black, 16, Black), (DarkBlue, 25, DarkBlue), (DarkGreen, 28, DarkGreen),
        (DarkCyan, 30, DarkCyan), (DarkRed, 88, DarkRed), (DarkMagenta, 97, DarkMagenta),
        (DarkYellow, 130, DarkYellow), (Grey, 249, Grey), (DarkGrey, 243, DarkGrey),
        (Blue, 33, Blue), (Green, 77, Green), (Cyan, 80, Cyan), (Red, 196, Red),
        (Magenta, 213, Magenta), (Yellow, 221, Yellow), (White, 231, White),
        (Orange, 208, DarkYellow), (Skin, 223, Yellow), (Charcoal, 237, DarkGrey),
        (Slate, 239, Grey), (Pewter, 241, Grey), (Ash, 245, DarkGrey), (Navy, 17, DarkBlue),
        (Forest, 22, DarkGreen), (DeepTeal, 23, DarkCyan), (Maroon, 52, DarkRed),
        (Plum, 53, DarkMagenta), (Olive, 58, DarkGrey), (Moss, 100, DarkYellow),
        (Umber, 94, DarkYellow), (Violet, 129, Magenta),
    ]
};

/// The steps of red, green and blue in the terminal's cube of 216.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

const BY_NUMBER: [Color; 256] = {
    let (mut colors, mut index) = ([Color::Black; 256], 16);
    while index < 256 {
        colors[index] = Color::Other(index as u8);
        index += 1;
    }
    index = 0;
    while index < NAMED.len() {
        colors[NAMED[index].1 as usize] = NAMED[index].0;
        index += 1;
    }
    colors
};

impl Color {
    /// From 16 to 255. A theme can redefine the numbers below those, so they are not used.
    pub const fn numbered(number: u8) -> Color {
        assert!(number >= 16, "a colour's number is from 16 to 255");
        BY_NUMBER[number as usize]
    }

    pub fn number(self) -> u8 {
        match self {
            Color::Other(number) => number,
            _ => NAMED.iter().find(|named| named.0 == self).map_or(16, |named| named.1),
        }
    }

    pub const fn on(self, back: Color) -> Ink {
        Ink { fore: self, back }
    }

    pub fn rgb(self) -> [u8; 3] {
        match usize::from(self.number() - 16) {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(|level| LEVELS[level]),
            grey => [8 + 10 * (grey - 216) as u8; 3],
        }
    }

    pub fn nearest(rgb: [u8; 3]) -> Color {
        let level = |part: u8| if part < 115 { u8::from(part >= 48) } else { (part - 35) / 40 };
        let [red, green, blue] = rgb.map(level);
        let mean = rgb.map(u16::from).iter().sum::<u16>() / 3;
        let grey = 232 + (mean.saturating_sub(3) / 10).min(23) as u8;
        let [cube, grey] = [16 + 36 * red + 6 * green + blue, grey].map(Color::numbered);
        if distance(cube.rgb(), rgb) <= distance(grey.rgb(), rgb) { cube } else { grey }
    }

    /// So many per cent of the way to the other.
    pub fn mixed(self, other: Color, percent: u32) -> Color {
        let (from, to, percent) = (self.rgb(), other.rgb(), percent.min(100));
        let part = |i: usize| u32::from(from[i]) * (100 - percent) + u32::from(to[i]) * percent;
        Color::nearest([0, 1, 2].map(|i| (part(i) / 100) as u8))
    }

    /// What stands in for it on a terminal with only sixteen colours.
    pub fn among_sixteen(self) -> Color {
        match NAMED.iter().find(|named| named.0 == self) {
            Some(&(.., stand_in)) => stand_in,
            None => {
                let sixteen = NAMED[..16].iter().map(|named| named.0);
                sixteen.min_by_key(|color| distance(color.rgb(), self.rgb())).unwrap_or(self)
            }
        }
    }

    /// Its place in the Win32 console's order, or that of its stand-in.
    pub fn win32(self) -> usize {
        let stand_in = self.among_sixteen();
        NAMED.iter().take_while(|named| named.0 != stand_in).count()
    }

    /// Whether a picture shows it on a screen with no colour.
    pub fn is_light(self) -> bool {
        self.rgb().into_iter().any(|part| part >= 175)
    }
}

/// How unlike two colours look. The eye is keenest for green.
pub fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let apart = |i: usize| u32::from(one[i].abs_diff(other[i])).pow(2);
    3 * apart(0) + 4 * apart(1) + 2 * apart(2)
}

impl From<Color> for Ink {
    fn from(fore: Color) -> Ink {
        fore.on(Color::Black)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_240_is_nearest_to_itself() {
        for color in (16..=255).map(Color::numbered) {
            assert_eq!(Color::nearest(color.rgb()), color);
        }
        assert_eq!((Color::numbered(196), Color::Red.rgb()), (Color::Red, [255, 0, 0]));
    }

    #[test]
    fn a_numbered_colour_has_a_stand_in_of_its_hue() {
        let stand_ins = [160, 27, 233, 227].map(|number| Color::numbered(number).among_sixteen());
        assert_eq!(stand_ins, [Color::Red, Color::Blue, Color::Black, Color::Yellow]);
        assert_eq!([Color::DarkBlue, Color::White].map(Color::win32), [1, 15]);
    }
}
