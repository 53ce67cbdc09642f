"""Workbooks as a team keeps them, made with openpyxl."""
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table

Row = list[Any]

MAPS: list[Row] = [["id", "name"], [7, "Town"], [8, "Field"], [9, "盐洞"], [10, "Inn"]]
SHAPES: dict[str, list[Row]] = {
    "portals": [
        ["id", "from", "x", "y", "to", "cost", "name"],
        [1, 7, 12, 30, 8, 2.5, "North gate"],
        [2, 7, 40, 2, 9, 1, "Well"],
        [3, 7, 41, 2, 10, 1, "Door"],
        [4, 8, 3, 4, 7, 3, "South gate"],
        [5, 9, 1, 1, 7, 1, "Ladder"],
        [6, 10, 2, 2, 7, 1, "Out"],
    ],
    "teleporters": [
        ["ID", "Name", "MapID", "X", "Y", "LinkTo"],
        [1, "North gate", 7, 12, 30, 2],
        [2, "South gate", 8, 3, 4, 1],
        [3, "Well", 7, 40, 2, 4],
        [4, "井底", 9, 5, 6, 5],
        [5, "Ladder", 10, 1, 1, 3],
    ],
    "packed": [
        ["mapid", "name", "jumpmap"],
        [7, "Town", "[[12,30,8],[40,2,9]]"],
        [8, "Field", "[[5,6,7]]"],
        [9, "盐洞", "[[1,1,10]]"],
        [10, "Inn", "[[2,2,7]]"],
    ],
}
FILL = "00FFEEDD"


def add_sheet(book: Any, title: str, rows: list[Row]) -> Any:
    sheet = book.create_sheet(title)
    for row in rows:
        sheet.append(row)
    for cells in sheet.iter_rows(min_row=2):
        for cell in cells:
            cell.fill = PatternFill("solid", fgColor=FILL)
    for cell in sheet[1]:
        cell.font = Font(bold=True)
    sheet["A1"].comment = Comment("Never reuse one", "Lead")
    sheet.freeze_panes = "A2"
    return sheet


def add_table(sheet: Any) -> None:
    """A table with its filter, and validation and a conditional format over all its rows."""
    sheet.add_table(Table(displayName=f"{sheet.title}Table", ref=sheet.dimensions))
    rule = DataValidation(type="whole", operator="greaterThan", formula1="0")
    rule.add(f"A2:A{sheet.max_row}")
    sheet.add_data_validation(rule)
    bold = CellIsRule(operator="greaterThan", formula=["8"], font=Font(bold=True))
    sheet.conditional_formatting.add(f"A2:A{sheet.max_row}", bold)


def new_book() -> Any:
    book = Workbook()
    notes = book.active
    notes.title = "Notes"
    notes["A1"] = "Ask before changing"
    notes.merge_cells("A1:C2")
    notes["A4"] = "=6*7"
    return book


def make(path: Path, shape: str, maps: Path | None = None, has_table: bool = True) -> Any:
    """Returns the workbook, for the caller to add to and save again."""
    book = new_book()
    sheet = add_sheet(book, "Doors", SHAPES[shape])
    if has_table:
        add_table(sheet)
    if shape != "packed":
        other = book if maps is None else new_book()
        listed = add_sheet(other, "Maps", MAPS)
        listed.auto_filter.ref = listed.dimensions
        if maps is not None:
            other.save(maps)
    book.save(path)
    return book
