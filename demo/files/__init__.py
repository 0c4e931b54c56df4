"""All that is read from or written to the disk: scene files, settings and remembered work."""
