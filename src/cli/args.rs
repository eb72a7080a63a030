//! The arguments. `--help`, the man page and the shell completions are all made from these.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Parser, Subcommand};
use clap_complete::Shell;

use super::{game, generate, import};
use crate::common::settings::listed::{Dial, Listed};
use crate::common::settings::{Colors, GlyphSet, Language, Look, Settings, Speed, Switch, View};
use crate::common::utc::Date;
use crate::maze::solver::Pace;

const AFTER_HELP: &str = "\
With no command, the game starts at its title screen.
Keys: Left and Right turn the maze, Space uses a bomb, N freezes the arrows,
Esc pauses, M mutes, and 0 skips the round (the cheat).
Records, replays and settings are kept in GRAVITY_MAZE_HOME, if that is set.";

/// Turn the maze, and gravity carries the blue pill to the patient.
#[derive(Parser)]
#[command(name = "gravity-maze", version, after_help = AFTER_HELP)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Start the campaign at this round, which counts as a cheat
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub round: Option<i64>,
    /// The seed for ENDLESS, instead of a random one
    #[arg(long, value_name = "N", value_parser = generate::seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub overrides: Overrides,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Settings, for this run only")]
pub struct Overrides {
    /// The language; auto follows the locale
    #[arg(long, global = true, value_parser = ListedParser(Language::DEFAULT))]
    lang: Option<Language>,
    /// Whether the terminal draws symbols one column wide or two
    #[arg(long, global = true, value_parser = ListedParser(GlyphSet::DEFAULT))]
    glyphs: Option<GlyphSet>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// The palette; NO_COLOR means none, unless one is chosen here or in SETTINGS
    #[arg(long, global = true, alias = "colours", value_parser = ListedParser(Colors::DEFAULT))]
    colors: Option<Colors>,
    /// How fast time passes
    #[arg(long, global = true, value_parser = ListedParser(Speed::DEFAULT))]
    speed: Option<Speed>,
    /// How walls are drawn
    #[arg(long, global = true, value_parser = ListedParser(Look::DEFAULT))]
    look: Option<Look>,
    /// How a turn is shown; on a fixed board gravity turns and the maze does not
    #[arg(long, global = true, value_parser = ListedParser(View::DEFAULT))]
    view: Option<View>,
    /// Effects and the title tune
    #[arg(long, global = true, value_parser = ListedParser(Switch::DEFAULT))]
    sound: Option<Switch>,
    /// Play no sound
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
            view: self.view.unwrap_or(settings.view),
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

#[derive(Subcommand)]
pub enum Command {
    /// Play a stage or a pack with three lives, or race a replay's ghost
    Play(super::play::Flags),
    /// Play the day's maze, which is the same for everyone
    Daily {
        /// Another day than today, in UTC
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = game::date)]
        date: Option<Date>,
    },
    /// Draw a stage, with the solver's verdict beside it
    Edit {
        /// A stage file; a new name starts a new stage
        file: PathBuf,
    },
    /// Watch a cleared round
    Replay {
        /// A file from the replays folder
        file: PathBuf,
    },
    /// Play moves on a stage with no terminal, and print the result as JSON
    Verify {
        /// A stage file, or a built-in stage's name
        stage: PathBuf,
        /// Keys (L, R, B, N) and numbers of steps, such as 3R12L4B7; - reads standard input
        moves: OsString,
    },
    /// Find a way to win a stage, or prove that there is none, and print the verdict as JSON
    Solve {
        /// A stage file, a built-in stage's name, PACK#N, or a whole pack
        stage: PathBuf,
        /// How soon one key may follow another
        #[arg(long, value_enum, default_value_t = Pace::Quick, ignore_case = true)]
        pace: Pace,
    },
    /// Make a new stage, proved winnable, and print it as a stage file
    Generate {
        /// Any whole number from 0; a seed and a level always give the same stage
        #[arg(long, value_name = "N", value_parser = generate::seed, allow_negative_numbers = true)]
        seed: u64,
        /// How hard it is, from 1 to 10
        #[arg(long, value_name = "L", value_parser = generate::level, allow_negative_numbers = true)]
        level: u8,
    },
    /// Make a stage of a maze from elsewhere, and print it as a stage file
    Import {
        /// A maze in blocks, lines or 0s and 1s; - reads standard input
        file: PathBuf,
        #[command(flatten)]
        names: import::Flags,
    },
    /// List the built-in stages' names, or the stages of a pack
    Stages {
        /// A folder of stage files, or a file of several stages
        pack: Option<PathBuf>,
    },
    /// Laboratory, a side game: a text auto-RPG
    Laboratory(super::laboratory::Args),
    /// Twelve, a side game: a duel on two boards
    Twelve {
        #[command(subcommand)]
        command: Option<super::twelve::Command>,
    },
    /// Hyeseo, a side game: a healer, a candle and an empty clinic
    Hyeseo(super::hyeseo::Options),
    /// Print a completion script for a shell
    Completions {
        /// The shell that it is for
        shell: Shell,
    },
    /// Print the man page, in roff
    Man,
}
