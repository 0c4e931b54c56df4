"""Steadying the cost of memory, so that every frame takes about as long."""

import gc


def keep_memory_warm() -> None:
    """Have the C library reuse freed buffers, and not fetch fresh pages for each one.

    glibc starts doing so for sizes up to the largest block it has seen freed. Until then, page
    faults swamp the arithmetic, and fall unevenly enough to decide a race between NumPy contenders.
    """
    bytes(16 * 1024 * 1024)


def collect_rarely() -> None:
    """A frame makes thousands of tuples and frees them all. Left to its usual threshold, Python
    would sweep the whole heap every few seconds, and each sweep costs several frames.
    """
    gc.set_threshold(100_000)
