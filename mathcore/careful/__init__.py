"""The small print. You do not need to read this folder to use or to understand mathcore.

Each function outside it works out the textbook formula. When the input is unusual, or the result is
too close to call, it hands over to the code here. This folder is not a public interface.
"""
