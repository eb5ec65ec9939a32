//! Memory for the large tables. They are read at random, so with pages of the usual size most reads
//! would also miss the processor's cache of addresses. Huge pages save about 9% of a search's time
//! in the middle game; `docs/measurements.md` has the figures.

use bytemuck::Zeroable;

/// `length` zeros, on huge pages if the system grants them.
pub fn zeroed_slice<T: Zeroable>(length: usize) -> Box<[T]> {
    let mut values = Vec::with_capacity(length);
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(values.spare_capacity_mut());
    values.resize_with(length, T::zeroed);
    values.into_boxed_slice()
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no safe call gives this advice for the allocator's memory")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `memory`, and this advice changes neither its contents nor
        // its validity. If it is refused, the pages keep their usual size.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}
