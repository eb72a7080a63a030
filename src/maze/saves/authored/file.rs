//! The file of a stage that is being edited. Other editors may change it meanwhile, so a stage in
//! a pack is known by its content and not by its number.

use std::path::{Path, PathBuf};

use super::{PACK_FILE, free_place, own_stages};
use crate::common::fnv::fnv;
use crate::common::host::Host;
use crate::common::storage::document::{self, Document, Origin};
use crate::common::storage::files;
use crate::common::text::fault::{Fault, Problem};
use crate::common::text::lang::text;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::header::Header;
use crate::maze::saves::Saves;
use crate::maze::saves::pack::split_address;
use crate::maze::saves::records::Record;
use crate::maze::stage_file::pack::{parts, with_stage, with_stage_added};
use crate::maze::text::phrases::stage_name;

const NO_LONGER_A_STAGE: Fault = Fault::plain(text(
    "among the others in the pack it would not read as one stage; give it its pill and its exit",
    "묶음 안에서 스테이지 하나로 읽히지 않습니다. 파란약과 출구를 놓아 주세요",
));

pub struct StageFile {
    pub document: Document,
    /// Where it was last seen in a file of several stages, from 0.
    index: Option<usize>,
}

/// Where a stage is saved.
#[derive(Debug, PartialEq, Eq)]
pub enum Target {
    WhereItWas,
    /// The file is first kept as `NAME.other-1`.
    OverTheFile,
    /// A stage of the pack, from 0. The file is first kept likewise.
    OverStage {
        index: usize,
        name: String,
    },
    EndOfPack,
    /// Among the author's own.
    NewFile,
}

pub enum NotSaved {
    /// With what to tell the author.
    Failed(String),
    /// The stage is no longer in the file as it was. The author must choose among these.
    Changed(Vec<Target>),
}

/// What a stage is known by. Comments and `par` come and go without making it another.
fn identity(draft: &Draft) -> String {
    let bare = Draft::new(Header { par: None, ..draft.header.clone() }, draft.rows.clone());
    fnv(bare.to_string().as_bytes())
}

/// Each stage of a file, if it can be read.
fn stages(file: &[u8]) -> Vec<Option<Draft>> {
    let parts = parts(file).unwrap_or_default();
    parts.iter().map(|part| Some(Draft::read(&part.bytes).ok()?.0)).collect()
}

/// An unfinished stage can look like several broken ones, and is no pack.
fn is_pack(file: &[u8]) -> bool {
    parts(file).is_ok_and(|parts| parts.len() > 1 && parts.iter().any(|part| part.read().is_ok()))
}

/// Of the stages that match, the one nearest to where it was.
fn find(stages: &[Option<Draft>], near: usize, matches: impl Fn(&Draft) -> bool) -> Option<usize> {
    let found = (0..stages.len()).filter(|&index| stages[index].as_ref().is_some_and(&matches));
    found.min_by_key(|index| index.abs_diff(near))
}

fn address(path: &Path, index: Option<usize>) -> PathBuf {
    let mut address = path.as_os_str().to_owned();
    address.push(index.map_or(String::new(), |index| format!("#{}", index + 1)));
    address.into()
}

/// Where unsaved work belongs now, if it is on a stage of a pack. If that stage has gone, the work
/// waits at its old number, and saving it will ask.
pub fn address_now(origin: &Origin) -> Option<PathBuf> {
    let (path, number) = split_address(&origin.address);
    let file = files::read(path, PACK_FILE.limit).ok()?;
    let (stages, is_pack) = (stages(&file), is_pack(&file));
    let was = number.unwrap_or(1).saturating_sub(1).min(stages.len().checked_sub(1)?);
    let index = find(&stages, was, |stage| Some(identity(stage)) == origin.part).unwrap_or(was);
    (is_pack || number.is_some()).then(|| address(path, is_pack.then_some(index)))
}

impl StageFile {
    /// `draft` is the stage as it was read there.
    pub(super) fn new(document: Document, index: Option<usize>, draft: &Draft) -> StageFile {
        let mut file = StageFile { document, index };
        file.settle(index, draft);
        file
    }

    fn settle(&mut self, index: Option<usize>, draft: &Draft) {
        self.index = index;
        self.document.address = address(&self.document.path, index);
        self.document.part = Some(identity(draft));
    }

    /// Changes only this stage, in the file as it now is. It gives what to tell the author.
    pub fn save(
        &mut self,
        host: &mut Host,
        draft: &Draft,
        to: &Target,
    ) -> Result<String, NotSaved> {
        let lang = host.lang();
        let failed = |why: Problem| NotSaved::Failed(document::not_saved(lang, &why.fault));
        // Editors take turns. With no data folder there is still a file to save.
        let lock = host.home.folder().map(files::lock);
        let said = if *to == Target::NewFile {
            let mut new =
                super::open_named(&free_place(&host.home, &draft.header), "").map_err(failed)?.file;
            let said = new.document.save(host, &draft.to_string()).map_err(NotSaved::Failed)?;
            std::mem::replace(self, new).document.autosave(host, None);
            self.settle(None, draft);
            said
        } else {
            let now = self.document.read_again().map_err(failed)?;
            self.save_in(host, now.as_deref(), draft, to)?
        };
        drop(lock);
        let (home, path) = (&mut host.home, self.document.path.clone());
        if !own_stages(home).contains(&path) {
            Saves::open(home).keep(home, [Record::Authored { path }]);
        }
        Ok(said)
    }

    fn save_in(
        &mut self,
        host: &mut Host,
        now: Option<&[u8]>,
        draft: &Draft,
        to: &Target,
    ) -> Result<String, NotSaved> {
        let file = now.unwrap_or_default();
        let (stages, is_pack) = (stages(file), is_pack(file));
        let was = self.index.unwrap_or(0);
        let found = match self.document.is_unchanged(now) {
            true => Some(was),
            false => find(&stages, was, |stage| Some(identity(stage)) == self.document.part),
        };
        let in_pack = |index: usize| {
            // The editor changes no comments, so those that stand there now are the latest.
            let layout = stages.get(index)?.as_ref().filter(|_| found == Some(index));
            let layout = layout.map_or(&draft.layout, |stage| &stage.layout).clone();
            with_stage(file, index, &Draft { layout, ..draft.clone() }.to_string())
        };
        let is_alone = !is_pack && self.index.is_none();
        let (index, whole) = match (to, found) {
            (&Target::OverStage { index, .. }, _) => (Some(index), in_pack(index)),
            (Target::EndOfPack, _) => {
                (Some(stages.len()), with_stage_added(file, &draft.to_string()))
            }
            (Target::OverTheFile, _) => (None, Some(draft.to_string())),
            _ if is_alone && (now.is_none() || self.document.is_unchanged(now)) => {
                (None, Some(draft.to_string()))
            }
            (_, Some(index)) => ((stages.len() > 1).then_some(index), in_pack(index)),
            (_, None) if is_pack || (self.index.is_some() && matches!(stages[..], [Some(_)])) => {
                let is_kin = |stage: &Draft| {
                    let name = &stage.header.name;
                    stage.rows == draft.rows || (!name.is_empty() && *name == draft.header.name)
                };
                let kin = find(&stages, was, is_kin).or((was < stages.len()).then_some(was));
                let over = kin.map(|index| {
                    let name = |stage: &Draft| stage_name(host.lang(), &stage.header).into();
                    Target::OverStage {
                        index,
                        name: stages[index].as_ref().map(name).unwrap_or_default(),
                    }
                });
                let targets = [Target::EndOfPack].into_iter().chain(over);
                return Err(NotSaved::Changed(targets.chain([Target::NewFile]).collect()));
            }
            (_, None) => return Err(NotSaved::Changed(vec![Target::NewFile, Target::OverTheFile])),
        };
        let not_a_stage = || NotSaved::Failed(document::not_saved(host.lang(), &NO_LONGER_A_STAGE));
        let whole = whole.ok_or_else(not_a_stage)?;

        let loses_nothing = matches!(to, Target::WhereItWas | Target::EndOfPack);
        let said = self.document.save_as_part(
            host,
            &whole,
            address(&self.document.path, index),
            now.filter(|_| loses_nothing),
        );
        said.inspect(|_| self.settle(index, draft)).map_err(NotSaved::Failed)
    }
}
