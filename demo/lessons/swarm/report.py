"""The race's results, for ``hypotenuse bench``."""

import platform
from typing import Any

from demo.lessons.swarm.race import NAMES, Results, conclusions


def as_rows(results: Results) -> list[list[str]]:
    rows = [
        [
            NAMES[name],
            f"{t.median * 1000:.3f}",
            f"{t.low * 1000:.3f} to {t.high * 1000:.3f}",
            f"{t.frame_share:.1%}",
        ]
        for name, t in results.timings.items()
    ]
    return [[f"{results.enemies:,} enemies", "ms", "middle half, ms", "of a 60 fps frame"], *rows]


def as_data(results: Results) -> dict[str, Any]:
    return {
        "python": platform.python_version(),
        "enemies": results.enemies,
        "found": results.found,
        "agree": results.agree,
        "contenders": [
            {
                "id": name,
                "name": NAMES[name],
                "seconds": timing.median,
                "spread": [timing.low, timing.high],
                "frame_share": timing.frame_share,
            }
            for name, timing in results.timings.items()
        ],
        "neighbours": results.neighbours._asdict(),
        "conclusions": conclusions(results),
    }
