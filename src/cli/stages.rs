//! `gravity-maze stages [PACK]`

use std::path::PathBuf;

use super::input::{self, Given};
use super::output::{BAD_INPUT, Exit, complain, print};
use crate::common::text::key_value::printable;
use crate::common::text::lang::Lang;
use crate::maze::catalog;
use crate::maze::rules::stage::Stage;
use crate::maze::text::packs;

/// List the built-in stages' names, or the stages of a pack
/// ko: 내장 스테이지나 묶음 속 스테이지의 목록
#[derive(clap::Args)]
pub struct Args {
    /// A folder of stage files, or a file of several stages
    /// ko: 스테이지 파일이 든 폴더, 또는 스테이지 여러 개가 든 파일
    pack: Option<PathBuf>,
}

pub fn run(args: &Args, lang: Lang) -> Exit {
    let Some(path) = &args.pack else {
        let names = catalog::ALL.iter().map(|stage| format!("{}\n", stage.name));
        return print(&names.collect::<String>()).map(|()| 0);
    };
    let stages = match input::stage_or_pack(lang, path)? {
        Given::Stage(stage) => vec![(path.display().to_string(), Ok(about(lang, &stage)))],
        Given::Pack(pack) => {
            let read = |entry| input::read(lang, entry).map(|stage| about(lang, &stage));
            let entries = pack.entries.iter().enumerate();
            entries.map(|(index, entry)| (pack.address(index), read(entry))).collect()
        }
    };
    let (mut listing, mut status) = (String::new(), 0);
    for (address, about) in stages {
        let about = about.unwrap_or_else(|error| {
            complain(&error);
            status = BAD_INPUT;
            printable(&lang.fill(packs::BROKEN, &[&error]))
        });
        listing += &format!("{}\t{about}\n", printable(&address));
    }
    print(&listing).map(|()| status)
}

fn about(lang: Lang, stage: &Stage) -> String {
    let (header, draft) = (stage.header(), &stage.draft);
    let is_korean = header.name.is_empty() || (lang == Lang::Korean && !header.name_ko.is_empty());
    let name = if is_korean { &header.name_ko } else { &header.name };
    format!("{name}\t{}x{}", draft.width(), draft.height())
}
