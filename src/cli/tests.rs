use clap::Command;

use super::help::mistake;
use super::program;
use crate::common::text::lang::Lang;

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// Names of commands and values stay as they are, but no English sentence does.
fn assert_korean(text: &str) {
    let english = "the a an of is to and or for in print default: values: usage: options: ko:";
    let is_english = |word: &str| {
        english.split(' ').any(|known| known == word.to_lowercase().trim_start_matches('['))
    };
    let left: Vec<&str> = text.lines().filter(|line| line.split(' ').any(is_english)).collect();
    assert!(left.is_empty(), "not in Korean: {left:#?}");
}

fn every_command(lang: Lang) -> Vec<Command> {
    fn within(command: &Command) -> Vec<Command> {
        command.get_subcommands().flat_map(within).chain([command.clone()]).collect()
    }
    let mut program = program(lang);
    program.build();
    within(&program)
}

#[test]
fn every_command_and_argument_has_help_in_both_languages() {
    for lang in [Lang::English, Lang::Korean] {
        for mut command in every_command(lang) {
            let helps = command.get_arguments().map(|arg| arg.get_help());
            for help in helps.chain([command.get_about()]) {
                let help = help.unwrap_or_else(|| panic!("{command} lacks some help")).to_string();
                assert_eq!(help.contains(is_hangul), lang == Lang::Korean, "{command}: {help}");
            }
            let pages = format!("{}{}", command.render_help(), command.render_long_help());
            match lang {
                Lang::English => assert!(!pages.contains(is_hangul), "{pages}"),
                Lang::Korean => assert_korean(&pages),
            }
        }
    }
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
        ("--round 99999999999999999999", "정수"),
        ("hyeseo --sheet WIS=1", "쓸 수 있는 속성"),
        ("slove", "없는 명령입니다: 'slove'"),
        ("verify first-dose", "빠졌습니다: <MOVES>"),
        ("generate --seed 1 --level 11", "1부터 10까지"),
        ("generate --seed -1 --level 1", "0부터"),
        ("daily --date tomorrow", "2026-12-25처럼"),
        ("laboratory --auto --seed 1 --class 9", "0부터 3까지"),
    ];
    for (typed, cause) in mistakes {
        let error = program(Lang::Korean)
            .try_get_matches_from(["gravity-maze"].into_iter().chain(typed.split(' ')));
        let said = mistake(&error.unwrap_err(), Lang::Korean);
        assert!(said.contains(cause), "{typed}: {said}");
        assert_korean(&said);
    }
}
