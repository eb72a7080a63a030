//! The flags that belong to no one command.

use std::env;
use std::ffi::OsStr;

use clap::Arg;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::{help, values};
use crate::common::settings::listed::{Dial, Listed};
use crate::common::settings::{
    Colors, GlyphSet, Guides, Language, Look, Settings, Speed, Switch, TextSpeed, View,
};
use crate::common::text::lang::Lang;

#[derive(clap::Args)]
pub struct Globals {
    /// Start the campaign at this round, which counts as a cheat
    /// ko: 캠페인을 이 라운드부터 시작(치트로 칩니다)
    #[arg(long, value_name = "N", value_parser = values::round, allow_negative_numbers = true)]
    pub round: Option<i64>,
    /// The seed for ENDLESS, instead of a random one
    /// ko: 무한 모드의 시드(없으면 무작위)
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub overrides: Overrides,
}

#[derive(clap::Args)]
#[command(next_help_heading = Lang::English.say(help::SETTINGS))]
pub struct Overrides {
    /// The language; auto follows the locale
    /// ko: 언어. auto는 로캘을 따릅니다
    #[arg(long, global = true, value_parser = ListedParser(Language::DEFAULT))]
    lang: Option<Language>,
    /// Whether symbols are one column wide or two, or only those that every font has
    /// ko: 기호를 한 칸이나 두 칸 너비로, 또는 모든 글꼴에 있는 기호만으로 그리기
    #[arg(long, global = true, value_parser = ListedParser(GlyphSet::DEFAULT))]
    glyphs: Option<GlyphSet>,
    /// Draw with ASCII characters only
    /// ko: ASCII 문자로만 그리기
    #[arg(long, global = true)]
    ascii: bool,
    /// The palette; NO_COLOR means none, unless one is chosen here or in SETTINGS
    /// ko: 색 조합. 여기서도 설정에서도 고르지 않았는데 NO_COLOR가 있으면 none
    #[arg(long, global = true, alias = "colours", value_parser = ListedParser(Colors::DEFAULT))]
    colors: Option<Colors>,
    /// How fast time passes
    /// ko: 게임 속도
    #[arg(long, global = true, value_parser = ListedParser(Speed::DEFAULT))]
    speed: Option<Speed>,
    /// How walls are drawn
    /// ko: 벽 모양
    #[arg(long, global = true, value_parser = ListedParser(Look::DEFAULT))]
    look: Option<Look>,
    /// How a turn is shown; on a fixed board gravity turns and the maze does not
    /// ko: 회전을 보여 주는 방식. fixed는 미로 대신 중력이 돕니다
    #[arg(long, global = true, value_parser = ListedParser(View::DEFAULT))]
    view: Option<View>,
    /// Where the board shows what each turn would do, and warns of NPCs
    /// ko: 돌리면 멈출 자리와 위험 표시를 보여 줄 범위
    #[arg(long, global = true, value_parser = ListedParser(Guides::DEFAULT))]
    guides: Option<Guides>,
    /// How fast stories are typed out
    /// ko: 이야기가 찍히는 빠르기
    #[arg(long, global = true, value_parser = ListedParser(TextSpeed::DEFAULT))]
    text_speed: Option<TextSpeed>,
    /// Effects and the title tune
    /// ko: 효과음과 처음 화면의 음악
    #[arg(long, global = true, value_parser = ListedParser(Switch::DEFAULT))]
    sound: Option<Switch>,
    /// Play no sound
    /// ko: 소리 끄기
    #[arg(long, global = true)]
    mute: bool,
}

impl Overrides {
    pub fn apply(&self, settings: &mut Settings) {
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let glyphs = self.ascii.then_some(GlyphSet::Ascii).or(self.glyphs);
        let colors =
            self.colors.or((no_color && settings.heeds_no_color()).then_some(Colors::None));
        let sound = self.mute.then_some(Switch::Off).or(self.sound);
        *settings = Settings {
            language: self.lang.unwrap_or(settings.language),
            glyphs: glyphs.unwrap_or(settings.glyphs),
            colors: colors.unwrap_or(settings.colors),
            look: self.look.unwrap_or(settings.look),
            speed: self.speed.unwrap_or(settings.speed),
            text_speed: self.text_speed.unwrap_or(settings.text_speed),
            view: self.view.unwrap_or(settings.view),
            guides: self.guides.unwrap_or(settings.guides),
            sound: sound.unwrap_or(settings.sound),
            ..*settings
        };
    }
}

/// A flag takes whatever the settings file takes.
#[derive(Clone)]
struct ListedParser<T>(T);

impl<T: Listed + Send + Sync> TypedValueParser for ListedParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let understood = T::understand(&value.to_string_lossy());
        // What is not understood is not in the list either, and clap words the refusal.
        let refuse = || {
            PossibleValuesParser::new(self.0.all_words())
                .map(|_| T::DEFAULT)
                .parse_ref(command, arg, value)
        };
        understood.map_or_else(refuse, Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.all_words().into_iter().map(PossibleValue::new)))
    }
}
