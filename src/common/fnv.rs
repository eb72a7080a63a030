//! A hash that can be stored.

use std::hash::Hasher;

/// The 64-bit FNV-1a hash, in hex. The standard library's hashes may change between releases.
pub fn fnv(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}
