"""The steps of a calculation as they would be written on paper, for the app to show.

Floats make 0.3 − 0.1 come out as 0.19999999999999998. These records work in decimals instead, so
every step that is exact on paper is exact here. They are far slower than the functions that they
explain: a game should call those. This package serves the app, and is not a public interface.
"""
