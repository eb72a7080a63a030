//! The commands that describe the program itself.

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::output::{Exit, print};

/// Print a completion script for a shell
/// ko: 셸 자동 완성 스크립트 출력
#[derive(clap::Args)]
pub struct Completions {
    /// The shell that it is for
    /// ko: 쓰는 셸
    shell: Shell,
}

/// Print the man page, in roff
/// ko: man 페이지를 roff로 출력
#[derive(clap::Args)]
pub struct ManPage;

pub fn completions(args: &Completions, mut program: Command) -> Exit {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, env!("CARGO_PKG_NAME"), &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| 0)
}

pub fn man_page(program: Command) -> Exit {
    let page = render_man_page(program).map_err(|error| error.to_string())?;
    print(&String::from_utf8_lossy(&page)).map(|()| 0)
}

/// One page for everything. Left to itself, clap_mangen would refer to a page for each command.
fn render_man_page(program: Command) -> std::io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for command in program.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let mut parts = Vec::new();
        let man = Man::new(command.clone().disable_help_flag(true));
        man.render_synopsis_section(&mut parts)?;
        parts.extend(format!(".br\n{about}.\n").bytes());
        man.render_options_section(&mut parts)?;
        page.extend(format!(".SS {}\n", command.get_name()).bytes());
        let is_heading = |line: &&[u8]| line.starts_with(b".SH");
        page.extend(
            parts.split_inclusive(|&byte| byte == b'\n').filter(|line| !is_heading(line)).flatten(),
        );
    }
    Man::new(program).render_extra_section(&mut page)?;
    Ok(page)
}
