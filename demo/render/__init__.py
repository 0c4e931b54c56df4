"""From a figure to pixels, SVG or text. One layout serves every picture."""
