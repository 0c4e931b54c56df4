"""Turning laid-out shapes into pixels or SVG, and a figure into text."""
