"""The figure for a projector whose question is about the table of enemies."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from demo.kit.blocks import Block, Row, Table, Working
from demo.kit.figure import Figure
from demo.kit.phrases import approximately


def tabled(figure: Figure, enemies: Sequence[Any]) -> Figure:
    """The table takes the place of one enemy's working, so that it can be read from the back.

    Each row says where its enemy is, as the picture has no room to label a crowd.
    """
    table = next((block for block in figure.panel if isinstance(block, Table)), None)
    if table is None:
        return figure
    places = {enemy.name: f"{enemy.name} {approximately(enemy.position)}" for enemy in enemies}

    def with_its_place(index: int) -> Row:
        row = table.row(index)
        return row._replace(name=places.get(row.name, row.name))

    formulas: list[Block] = [
        Working(block.formula, []) for block in figure.panel if isinstance(block, Working)
    ]
    return replace(figure, panel=[*formulas, table._replace(row=with_its_place)])
