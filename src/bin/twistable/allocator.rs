//! The system's allocator under a limit on address space, as `ulimit -v` and some clusters set.

/// The GNU allocator reserves 64 MB of addresses for each thread, which may be all that the tables leave.
/// Under a limit, the threads share one heap instead. Call it before any has started.
pub fn share_heap_if_limited() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        // SAFETY: the one pointer is to a local of the right type, and no other thread is allocating.
        unsafe {
            libc::getrlimit(libc::RLIMIT_AS, &raw mut limit);
            if limit.rlim_cur != libc::RLIM_INFINITY {
                libc::mallopt(libc::M_ARENA_MAX, 1);
            }
        }
    }
}
