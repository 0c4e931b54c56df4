import statistics
import timeit


def ratio(work, baseline, rounds=25):
    """The median of work ÷ baseline, timed turn about so that both meet the same noise."""
    return statistics.median(
        timeit.timeit(work, number=1) / timeit.timeit(baseline, number=1) for _ in range(rounds)
    )
