//! The arguments. `--help`, the man page and the shell completions are all made from these.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Parser, Subcommand};
use clap_complete::Shell;

use super::generate;
use crate::common::settings::{Choice, Settings};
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
    #[arg(long, global = true, value_parser = ChoiceParser(Choice::Language))]
    lang: Option<usize>,
    /// Whether the terminal draws symbols one column wide or two
    #[arg(long, global = true, value_parser = ChoiceParser(Choice::Glyphs))]
    glyphs: Option<usize>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// The palette; NO_COLOR in the environment means none
    #[arg(long, global = true, alias = "colours", value_parser = ChoiceParser(Choice::Colors))]
    colors: Option<usize>,
    /// How fast time passes
    #[arg(long, global = true, value_parser = ChoiceParser(Choice::Speed))]
    speed: Option<usize>,
    /// How a turn is shown; on a fixed board gravity turns and the maze does not
    #[arg(long, global = true, value_parser = ChoiceParser(Choice::View))]
    view: Option<usize>,
    /// Effects and the title tune
    #[arg(long, global = true, value_parser = ChoiceParser(Choice::Sound))]
    sound: Option<usize>,
    /// Play no sound
    #[arg(long, global = true)]
    mute: bool,
}

impl Overrides {
    pub fn apply(&self, settings: &mut Settings) {
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let if_set =
            |is_set: bool, choice: Choice, value| choice.understand(value).filter(|_| is_set);
        let given = [
            self.lang,
            if_set(self.ascii, Choice::Glyphs, "ascii").or(self.glyphs),
            self.colors.or(if_set(no_color, Choice::Colors, "none")),
            self.speed,
            self.view,
            if_set(self.mute, Choice::Sound, "off").or(self.sound),
        ];
        for (choice, index) in Choice::ALL.into_iter().zip(given) {
            settings.choose(choice, index.unwrap_or(settings.chosen(choice)));
        }
    }
}

/// A flag takes whatever the settings file takes.
#[derive(Clone)]
struct ChoiceParser(Choice);

impl TypedValueParser for ChoiceParser {
    type Value = usize;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<usize, clap::Error> {
        let understood = self.0.understand(&value.to_string_lossy());
        // What is not understood is not in the list either, and clap words the refusal.
        let refuse =
            || PossibleValuesParser::new(self.0.values()).map(|_| 0).parse_ref(command, arg, value);
        understood.map_or_else(refuse, Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.values().iter().map(PossibleValue::new)))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Play one stage with three lives
    Play {
        /// A stage file, or a built-in stage's name
        stage: PathBuf,
        /// Lose no lives, and allow rewinding, hints and the ghost
        #[arg(long, alias = "practise")]
        practice: bool,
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
        /// A stage file, or a built-in stage's name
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
    /// Laboratory, a side game: a text auto-RPG
    Laboratory(super::laboratory::Args),
    /// Twelve, a side game: a duel on two boards
    Twelve {
        #[command(subcommand)]
        command: super::twelve::Command,
    },
    /// List the built-in stages' names
    Stages,
    /// Print a completion script for a shell
    Completions {
        /// The shell that it is for
        shell: Shell,
    },
    /// Print the man page, in roff
    Man,
}
