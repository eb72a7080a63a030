//! What the player can choose.

pub mod file;
pub mod keys;
pub mod listed;
pub mod name;
pub mod store;
mod values;

use super::text::lang::{Text, text};
use keys::{Bindings, Controls};
use listed::{Dial, Listed};
use name::Name;
pub use values::{Colors, GlyphSet, Guides, Language, Look, Speed, Switch, TextSpeed, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub language: Language,
    pub glyphs: GlyphSet,
    pub colors: Colors,
    /// The standard colours are in the file whether or not anyone chose them. This says who did.
    pub has_chosen_colors: bool,
    pub look: Look,
    pub speed: Speed,
    pub text_speed: TextSpeed,
    pub view: View,
    pub guides: Guides,
    pub sound: Switch,
    pub keys: Bindings,
    pub player: Name,
}

/// One of the settings, for the file and the screen, which go through them all.
#[derive(Clone, Copy)]
pub struct Choice {
    /// In the file.
    pub key: &'static str,
    pub name: Text,
    pub about: Text,
    pub dial: fn(&mut Settings) -> &mut dyn Dial,
}

pub const CHOICES: &[Choice] = &[
    Choice {
        key: "language",
        name: text("Language", "언어"),
        about: text("Auto follows your system.", "자동은 시스템 언어를 따릅니다."),
        dial: |settings| &mut settings.language,
    },
    Choice {
        key: "glyphs",
        name: text("Glyphs", "기호 모양"),
        about: text(
            "If the maze looks ragged, try wide. If symbols show as boxes, try basic.",
            "미로가 들쭉날쭉하면 넓게를, 기호가 네모로 깨지면 기본 기호만을 고르세요.",
        ),
        dial: |settings| &mut settings.glyphs,
    },
    Choice {
        key: "colors",
        name: text("Colours", "색"),
        about: text(
            "Each thing has its own shape as well as its colour.",
            "색이 없어도 모양으로 구별할 수 있습니다.",
        ),
        dial: |settings| &mut settings.colors,
    },
    Choice {
        key: "look",
        name: text("Walls", "벽 모양"),
        about: text(
            "The original game drew its walls as tiles.",
            "원작의 벽은 타일 모양이었습니다.",
        ),
        dial: |settings| &mut settings.look,
    },
    Choice {
        key: "speed",
        name: text("Speed", "속도"),
        about: text(
            "Records note the speed that they were set at.",
            "기록마다 어느 속도로 세웠는지 함께 남습니다.",
        ),
        dial: |settings| &mut settings.speed,
    },
    Choice {
        key: "text-speed",
        name: text("Text speed", "글자 속도"),
        about: text(
            "How fast stories are typed out, in every game.",
            "모든 게임에서 이야기가 찍히는 빠르기입니다.",
        ),
        dial: |settings| &mut settings.text_speed,
    },
    Choice {
        key: "view",
        name: text("View", "화면"),
        about: text(
            "On a fixed board gravity turns and the maze stays still.",
            "고정을 고르면 미로 대신 중력이 돕니다.",
        ),
        dial: |settings| &mut settings.view,
    },
    Choice {
        key: "guides",
        name: text("Guides", "길잡이"),
        about: text(
            "Marks for where a turn leads, when to wait, and when to take a door.",
            "돌리면 멈출 자리, 기다릴 때, 문으로 들어갈 때를 표시합니다.",
        ),
        dial: |settings| &mut settings.guides,
    },
    Choice {
        key: "sound",
        name: text("Sound", "소리"),
        about: text("M also switches it, on any screen.", "어느 화면에서나 M으로 켜고 끕니다."),
        dial: |settings| &mut settings.sound,
    },
];

impl Choice {
    /// As the player does in SETTINGS.
    pub fn choose(self, settings: &mut Settings, word: &str) {
        (self.dial)(settings).set(word);
        settings.has_chosen_colors |= self.key == "colors";
    }

    pub fn word(self, mut settings: Settings) -> &'static str {
        (self.dial)(&mut settings).word()
    }

    pub fn label(self, mut settings: Settings) -> Text {
        (self.dial)(&mut settings).label()
    }
}

impl Settings {
    /// As they are until the player changes them.
    pub fn new(controls: Controls) -> Settings {
        Settings {
            language: Language::DEFAULT,
            glyphs: GlyphSet::DEFAULT,
            colors: Colors::DEFAULT,
            has_chosen_colors: false,
            look: Look::DEFAULT,
            speed: Speed::DEFAULT,
            text_speed: TextSpeed::DEFAULT,
            view: View::DEFAULT,
            guides: Guides::DEFAULT,
            sound: Switch::DEFAULT,
            keys: Bindings::new(controls),
            player: Name::default(),
        }
    }

    /// `NO_COLOR` is a default, and gives way to a choice.
    pub fn heeds_no_color(&self) -> bool {
        self.colors == Colors::Standard && !self.has_chosen_colors
    }

    pub fn has_sound(&self) -> bool {
        self.sound == Switch::On
    }
}
