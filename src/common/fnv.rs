//! A hash that can be stored.

/// The 64-bit FNV-1a hash, in hex. The standard library's hashes may change between releases.
pub fn fnv(bytes: &[u8]) -> String {
    const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    format!("{:016x}", bytes.iter().fold(OFFSET, mix))
}
