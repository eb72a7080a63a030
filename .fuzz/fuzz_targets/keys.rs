//! A terminal's bytes mean the same, in whatever pieces they come.
#![no_main]

#[cfg(unix)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    use gravity_maze::workbench::{Charset, Decoder};

    for charset in [Charset::Utf8, Charset::Korean, Charset::Other(None)] {
        let decoded = |piece: usize| {
            let (mut decoder, mut reports) = (Decoder::new(charset), Vec::new());
            bytes.chunks(piece).for_each(|read| decoder.feed(read, &mut reports));
            // One paste that never ends can have another inside it.
            while decoder.patience().is_some() {
                decoder.give_up(&mut reports);
            }
            reports
        };
        assert_eq!(decoded(1), decoded(usize::MAX));
    }
});
