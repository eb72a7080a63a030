//! Reading within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::maze::fault::Limit;

/// Stops one byte past the limit: enough for the reader to refuse, however large the source.
pub fn read_within(source: impl Read, limit: Limit) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit.most() as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
    read_within(File::open(path)?, limit)
}
