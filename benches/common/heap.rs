//! The system's allocator, counting the most bytes that it has had out at once.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;

struct Counting {
    since_mark: AtomicIsize,
    most: AtomicIsize,
}

#[global_allocator]
static HEAP: Counting = Counting { since_mark: AtomicIsize::new(0), most: AtomicIsize::new(0) };

pub fn mark() {
    HEAP.since_mark.store(0, Relaxed);
    HEAP.most.store(0, Relaxed);
}

/// The furthest that the heap has risen since the mark, in bytes.
pub fn growth() -> isize {
    HEAP.most.load(Relaxed)
}

/// The bytes in use now, less those in use at the mark.
pub fn in_use() -> isize {
    HEAP.since_mark.load(Relaxed)
}

impl Counting {
    fn count(&self, bytes: isize) {
        self.most.fetch_max(self.since_mark.fetch_add(bytes, Relaxed) + bytes, Relaxed);
    }
}

// SAFETY: every call is passed on to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.count(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }
}
