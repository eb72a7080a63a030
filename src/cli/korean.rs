//! `--help` and mistakes in the arguments, in Korean. clap speaks only English, so its help is
//! reworded phrase by phrase, and its errors are said afresh from their parts.

use std::cmp::Reverse;
use std::error::Error as _;

use clap::error::{ContextKind, Error, ErrorKind};

use crate::common::text::lang::Lang;
use crate::common::text::sheet;

/// Each phrase that clap or `args.rs` can print, with its twin.
const PHRASES: &str = include_str!("korean.txt");

pub fn reworded(english: &str) -> String {
    let mut phrases: Vec<_> =
        sheet::read(PHRASES).iter().flat_map(|group| group.texts("say")).collect();
    // A short phrase may be part of a longer one.
    phrases.sort_by_key(|&phrase| Reverse(Lang::English.say(phrase).len()));
    let reword =
        |text: String, phrase| text.replace(Lang::English.say(phrase), Lang::Korean.say(phrase));
    phrases.into_iter().fold(english.into(), reword)
}

pub fn mistake(error: &Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|part| !part.is_empty());
    let [argument, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue]
        .map(|kind| part(kind).unwrap_or_default());
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => format!("값이 빠졌습니다: {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("{argument}에 쓸 수 없는 값입니다: '{value}'")
        }
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: '{argument}'"),
        ErrorKind::InvalidSubcommand => format!(
            "없는 명령입니다: '{}'",
            part(ContextKind::InvalidSubcommand).unwrap_or_default()
        ),
        ErrorKind::MissingRequiredArgument => format!("꼭 있어야 할 인자가 빠졌습니다: {argument}"),
        ErrorKind::TooManyValues => format!("{argument}에는 값을 붙이지 않습니다: '{value}'"),
        ErrorKind::ArgumentConflict => {
            match part(ContextKind::PriorArg).filter(|other| *other != argument) {
                Some(other) => format!("함께 쓸 수 없습니다: {argument}, {other}"),
                None => format!("한 번만 쓸 수 있습니다: {argument}"),
            }
        }
        ErrorKind::InvalidUtf8 => "인자에 UTF-8이 아닌 글자가 있습니다".into(),
        _ => return reworded(&error.to_string()),
    };
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let lines = [
        Some(format!("오류: {cause}")),
        error.source().map(|why| format!("  {}", reworded(&why.to_string()))),
        part(ContextKind::ValidValue).map(|values| format!("  쓸 수 있는 값: {values}")),
        similar.into_iter().find_map(part).map(|similar| format!("  비슷한 이름: {similar}")),
        part(ContextKind::Usage).map(|usage| format!("\n{}", reworded(&usage))),
        Some("\n자세한 사용법은 '--help'로 봅니다.".into()),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::{Command, CommandFactory, Parser};

    use super::*;
    use crate::cli::args::Args;

    /// Names of commands and values stay as they are, but no English sentence does.
    fn assert_korean(text: &str) {
        let is_english = |word: &&str| {
            [
                "the", "a", "an", "of", "is", "to", "and", "or", "for", "in", "print", "default:",
                "values:", "usage:", "options:",
            ]
            .contains(&word.to_lowercase().trim_start_matches('['))
        };
        let left: BTreeSet<&str> =
            text.lines().filter(|line| line.split(' ').any(|word| is_english(&word))).collect();
        assert!(left.is_empty(), "korean.txt lacks {left:#?}");
    }

    fn every_help(command: &mut Command) -> String {
        let own = format!("{}{}", command.render_help(), command.render_long_help());
        command.get_subcommands_mut().map(every_help).chain([own]).collect()
    }

    #[test]
    fn every_page_of_help_is_in_korean() {
        let mut command = Args::command();
        command.build();
        assert_korean(&reworded(&every_help(&mut command)));
    }

    #[test]
    fn each_kind_of_mistake_names_its_cause_in_korean() {
        let mistakes = [
            ("--speed warp", "쓸 수 있는 값: normal, fast, slow"),
            ("--speed", "값이 빠졌습니다: --speed"),
            ("--sped fast", "비슷한 이름: --speed"),
            ("--ascii=1", "값을 붙이지 않습니다: '1'"),
            ("--ascii --ascii", "한 번만"),
            ("--round x", "정수"),
            ("--round=", "정수"),
            ("--round 99999999999999999999", "너무 큽니다"),
            ("slove", "없는 명령입니다: 'slove'"),
            ("verify first-dose", "빠졌습니다: <MOVES>"),
            ("generate --seed 1 --level 11", "1부터 10까지"),
            ("generate --seed -1 --level 1", "0부터"),
            ("daily --date tomorrow", "2026-12-25처럼"),
            ("laboratory --auto --seed 1 --class 9", "0부터 3까지"),
        ];
        for (typed, cause) in mistakes {
            let error = Args::try_parse_from(["gravity-maze"].into_iter().chain(typed.split(' ')));
            let said = mistake(&error.err().unwrap());
            assert!(said.contains(cause), "{typed}: {said}");
            assert_korean(&said);
        }
    }
}
