//! The values that each setting can have.

use serde::{Deserialize, Serialize};

use super::listed::{Listed, Values};
use crate::common::console::glyphs::Glyphs;
use crate::common::text::lang::{Lang, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Auto,
    English,
    Korean,
}

impl Listed for Language {
    const VALUES: Values<Self> = &[
        (Language::Auto, &["auto"], text("auto", "자동")),
        (
            Language::English,
            &["en", "english", "영어", "en_US", "en_GB", "en_US.UTF-8"],
            text("English", "English"),
        ),
        (
            Language::Korean,
            &["ko", "korean", "한국어", "kr", "ko_KR", "ko_KR.UTF-8"],
            text("Korean", "한국어"),
        ),
    ];
}

impl Language {
    /// `None` leaves it to the locale.
    pub fn chosen(self) -> Option<Lang> {
        match self {
            Language::Auto => None,
            Language::English => Some(Lang::English),
            Language::Korean => Some(Lang::Korean),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphSet {
    Auto,
    Narrow,
    Wide,
    Basic,
    Ascii,
}

impl Listed for GlyphSet {
    const VALUES: Values<Self> = &[
        (GlyphSet::Auto, &["auto", "unicode"], text("auto", "자동")),
        (GlyphSet::Narrow, &["narrow"], text("narrow", "좁게")),
        (GlyphSet::Wide, &["wide"], text("wide", "넓게")),
        (GlyphSet::Basic, &["basic"], text("basic", "기본 기호만")),
        (GlyphSet::Ascii, &["ascii"], text("ASCII", "ASCII")),
    ];
}

impl GlyphSet {
    /// `None` leaves it to what the terminal is measured to do.
    pub fn chosen(self) -> Option<Glyphs> {
        match self {
            GlyphSet::Auto => None,
            GlyphSet::Narrow => Some(Glyphs::Narrow),
            GlyphSet::Wide => Some(Glyphs::Wide),
            GlyphSet::Basic => Some(Glyphs::Basic),
            GlyphSet::Ascii => Some(Glyphs::Ascii),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    Standard,
    ColorBlind,
    None,
}

impl Listed for Colors {
    const VALUES: Values<Self> = &[
        (Colors::Standard, &["standard", "on", "yes", "true", "normal"], text("standard", "기본")),
        (Colors::ColorBlind, &["color-blind"], text("colour-blind", "색약 모드")),
        (Colors::None, &["none", "off", "no", "false", "mono"], text("none", "없음")),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Listed for Speed {
    const VALUES: Values<Self> = &[
        (Speed::Normal, &["normal"], text("normal", "보통")),
        (Speed::Fast, &["fast"], text("fast", "빠름")),
        (Speed::Slow, &["slow"], text("slow", "느림")),
    ];
}

impl Speed {
    pub fn ticks_per_step(self) -> u8 {
        match self {
            Speed::Slow => 6,
            Speed::Normal => 4,
            Speed::Fast => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSpeed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Listed for TextSpeed {
    const VALUES: Values<Self> = &[
        (TextSpeed::Normal, &["normal"], text("normal", "보통")),
        (TextSpeed::Fast, &["fast"], text("fast", "빠름")),
        (TextSpeed::Instant, &["instant"], text("all at once", "한 번에")),
        (TextSpeed::Slow, &["slow"], text("slow", "느림")),
    ];
}

impl TextSpeed {
    pub fn letters_a_tick(self) -> usize {
        match self {
            TextSpeed::Slow => 1,
            TextSpeed::Normal => 2,
            TextSpeed::Fast => 4,
            TextSpeed::Instant => usize::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The maze swings round in two frames.
    Swing,
    Instant,
    /// Gravity turns and the maze does not.
    Fixed,
}

impl Listed for View {
    const VALUES: Values<Self> = &[
        (View::Swing, &["swing"], text("maze swings round", "부드럽게 회전")),
        (View::Instant, &["instant"], text("maze turns at once", "즉시 회전")),
        (View::Fixed, &["fixed"], text("fixed board", "미로 고정")),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guides {
    Early,
    Always,
    Never,
}

impl Listed for Guides {
    const VALUES: Values<Self> = &[
        (Guides::Early, &["early", "early-rounds"], text("early rounds", "초반 라운드만")),
        (Guides::Always, &["always", "on", "yes", "true"], text("always", "항상")),
        (Guides::Never, &["never", "off", "no", "false", "none"], text("never", "끔")),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Tiles,
    Solid,
}

impl Listed for Look {
    const VALUES: Values<Self> = &[
        (Look::Tiles, &["tiles", "tile", "classic", "타일"], text("tiles", "타일")),
        (Look::Solid, &["solid", "단색"], text("solid", "단색")),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    On,
    Off,
}

impl Listed for Switch {
    const VALUES: Values<Self> = &[
        (Switch::On, &["on", "yes", "true", "1"], text("on", "켬")),
        (Switch::Off, &["off", "no", "false", "0", "mute", "muted"], text("off", "끔")),
    ];
}
