"""Steadying the cost of large temporary buffers."""


def keep_memory_warm() -> None:
    """Have the C library reuse freed buffers, and not fetch fresh pages for each one.

    glibc starts doing so for sizes up to the largest block it has seen freed. Until then, page
    faults swamp the arithmetic, and fall unevenly enough to decide a race between NumPy contenders.
    """
    bytes(16 * 1024 * 1024)
