//! `--help` and mistakes in the arguments, in either language.
//!
//! The doc comment of a command or an argument is its help: a line of English, and under it a line
//! of Korean that starts with `ko:`.

use std::error::Error as _;

use clap::builder::{Resettable, StyledStr};
use clap::error::{ContextKind, Error, ErrorKind};
use clap::{Arg, Command};

use super::values::BadValue;
use crate::common::text::lang::{Lang, Text, text};

/// The one heading that the arguments name for themselves.
pub const SETTINGS: Text = text("Settings, for this run only", "설정(이번 실행에만 적용)");
const KOREAN_PAGE: &str = "{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}";

pub fn in_language(program: Command, lang: Lang) -> Command {
    let mut program = choose(program, lang);
    if lang == Lang::Korean {
        // Building adds clap's own `--help`, `--version` and `help`, which need words too.
        program.build();
        program = korean_page(program);
    }
    program
}

fn half(both: &str, lang: Lang) -> &str {
    match (both.split_once("ko: "), lang) {
        (Some((english, _)), Lang::English) => english.trim_end(),
        (Some((_, korean)), Lang::Korean) => korean,
        (None, _) => both,
    }
}

fn choose(command: Command, lang: Lang) -> Command {
    let pick = |both: Option<&StyledStr>| {
        both.map(|both| StyledStr::from(half(&both.to_string(), lang).to_owned()))
    };
    let (about, after_help) = (pick(command.get_about()), pick(command.get_after_help()));
    let command = command.about(Resettable::from(about)).after_help(Resettable::from(after_help));
    command.mut_subcommands(|command| choose(command, lang)).mut_args(|arg| {
        let help = pick(arg.get_help());
        let heading = arg.get_help_heading().map(|_| lang.say(SETTINGS));
        arg.help(Resettable::from(help)).help_heading(heading)
    })
}

fn korean_page(command: Command) -> Command {
    let command = match command.get_name() {
        "help" => command.about("이 도움말이나 다른 명령의 도움말 보기"),
        _ => command,
    };
    let command = command.help_template(KOREAN_PAGE).subcommand_help_heading("명령");
    command.mut_args(korean_entry).mut_subcommands(korean_page)
}

/// clap would add the default and the choices with English labels, so they go into the help itself.
fn korean_entry(arg: Arg) -> Arg {
    let mut help = match arg.get_id().as_str() {
        "help" => "도움말 보기".into(),
        "version" => "버전 보기".into(),
        _ => arg.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let usual_heading = if arg.is_positional() { "인자" } else { "옵션" };
    let arg = if arg.get_help_heading().is_some() { arg } else { arg.help_heading(usual_heading) };
    if !arg.get_action().takes_values() {
        return arg.help(help);
    }
    if let [default] = arg.get_default_values() {
        help += &format!(" [기본값: {}]", default.display());
    }
    let choices = arg.get_possible_values();
    let names: Vec<&str> = choices.iter().map(|choice| choice.get_name()).collect();
    if !names.is_empty() {
        help += &format!(" [쓸 수 있는 값: {}]", names.join(", "));
    }
    arg.help(help).hide_default_value(true).hide_possible_values(true)
}

/// clap words its errors in English only, so the Korean is made from an error's parts.
pub fn mistake(error: &Error, lang: Lang) -> String {
    if lang == Lang::English {
        return error.to_string();
    }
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
        _ => return error.to_string(),
    };
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let why = error.source().and_then(|why| why.downcast_ref::<BadValue>());
    let usage = part(ContextKind::Usage);
    let lines = [
        Some(format!("오류: {cause}")),
        why.map(|why| format!("  {}", why.say(lang))),
        part(ContextKind::ValidValue).map(|values| format!("  쓸 수 있는 값: {values}")),
        similar.into_iter().find_map(part).map(|similar| format!("  비슷한 이름: {similar}")),
        usage.and_then(|usage| Some(format!("\n사용법: {}", usage.split_once(' ')?.1))),
        Some("\n자세한 사용법은 '--help'로 봅니다.".into()),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}
