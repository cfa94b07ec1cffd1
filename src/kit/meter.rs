use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

static RUNNING: AtomicBool = AtomicBool::new(false);
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// The system allocator, able to tell how far the heap grew during one call.
pub struct Meter;

impl Meter {
    /// Starts counting from the heap as it is now.
    pub fn start() {
        HELD.store(0, Relaxed);
        PEAK.store(0, Relaxed);
        RUNNING.store(true, Relaxed);
    }

    /// Stops counting, and gives the most bytes held beyond those at the start.
    pub fn stop() -> u64 {
        RUNNING.store(false, Relaxed);
        PEAK.load(Relaxed) as u64
    }

    fn count(change: isize) {
        if RUNNING.load(Relaxed) {
            PEAK.fetch_max(HELD.fetch_add(change, Relaxed) + change, Relaxed);
        }
    }
}

// SAFETY: every request goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Meter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        Meter::count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        Meter::count(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        Meter::count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        Meter::count(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }
}
