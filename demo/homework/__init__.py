"""Homework that comes back with no server: what is set, what a pupil did, and the results."""
