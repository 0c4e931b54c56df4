"""The pygame window: events in, pixels out."""

import sys

# pygame loads pkg_resources wherever setuptools is installed, which is a sixth of the time that
# the app takes to start. It works as well without, and None makes that one import fail.
if "pkg_resources" not in sys.modules:
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    try:
        import pygame  # noqa: F401
    finally:
        del sys.modules["pkg_resources"]
