"""Workbooks that waygate-cli has updated, as openpyxl and LibreOffice read them. Reports in TAP."""
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.comments import Comment

import books
from books import Row

CLI = Path(os.environ["BUILD"]) / "waygate-cli"
N_SEEDS = int(os.environ.get("WAYGATE_WORKBOOK_SEEDS", "2"))
World = dict[str, Any]


def convert(*arguments: str | Path, status: int = 0) -> str:
    done = subprocess.run([CLI, "convert", *arguments], capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stderr


def read_world(book: Path, *options: str | Path) -> World:
    convert(book, book.with_suffix(".waygate"), *options)
    world: World = json.loads(book.with_suffix(".waygate").read_text())
    return world


def write_world(book: Path, world: World, status: int = 0) -> str:
    book.with_suffix(".waygate").write_text(json.dumps(world))
    return convert(book.with_suffix(".waygate"), book, "--update", status=status)


def parts_of(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rows_of(sheet: Any) -> list[Row]:
    return [list(row) for row in sheet.iter_rows(values_only=True)]


def add_portal(world: World, start: Any, end: Any, **more: Any) -> None:
    number = max([world.get("next_portal_id", 1)] + [p["id"] + 1 for p in world["portals"]])
    world["portals"].append({"id": number, "from": start, "to": end, "at": [number, 77], **more})
    world["next_portal_id"] = number + 1


def edit_at_random(world: World, dice: random.Random, has_landings: bool) -> None:
    for _ in range(6):
        ids = [entry["id"] for entry in world["maps"]]
        portal = dice.choice(world["portals"])
        choice = dice.randrange(6)
        if choice == 0:
            portal["at"] = [dice.randrange(100, 999), dice.randrange(99)]
        elif choice == 1:
            portal["to"] = dice.choice(ids)
        elif choice == 2 and len(world["portals"]) > 2:
            world["portals"].remove(portal)
        elif choice == 3:
            dice.choice(world["maps"])["name"] = dice.choice(["=1+1", "<a> & 'b'", "客栈", "0101"])
        elif choice == 4:
            world["maps"].append({"id": max(map(int, ids)) + 1, "name": "New"})
        else:
            add_portal(world, *dice.sample(ids, 2), **({"land": [5, 5]} if has_landings else {}))


def summarize(world: World) -> list[str]:
    maps = [f"{entry['id']} {entry.get('name')}" for entry in world["maps"]]
    return sorted(maps + [f"{p['from']} {p['at']} {p['to']}" for p in world["portals"]])


def check_looks(path: Path) -> None:
    book = load_workbook(path)
    assert [str(merge) for merge in book["Notes"].merged_cells.ranges] == ["A1:C2"]
    assert book["Notes"]["A4"].value == "=6*7"
    for sheet in book.worksheets[1:]:
        assert sheet["A1"].comment.text == "Never reuse one" and sheet.freeze_panes == "A2"
        for cells in sheet.iter_rows(min_row=2):
            assert cells[0].value is not None
            assert all(cell.fill.fgColor.rgb == books.FILL for cell in cells)
            assert all(cell.data_type != "f" for cell in cells)
        if sheet.title == "Maps":
            assert sheet.auto_filter.ref == sheet.dimensions
            continue
        table = sheet.tables["DoorsTable"]
        assert table.ref == table.autoFilter.ref == sheet.dimensions
        for ruled in [*sheet.data_validations.dataValidation, *sheet.conditional_formatting]:
            assert str(ruled.sqref) == f"A2:A{sheet.max_row}"


def check_random_edits(shape: str, is_split: bool, book: Path) -> None:
    for seed in range(N_SEEDS):
        path = book.with_stem(f"{book.stem}-{seed}")
        maps = path.with_stem(f"{path.stem}-places") if is_split else None
        options: list[str | Path] = ["--maps", maps] if maps else []
        books.make(path, shape, maps)
        before = {file: parts_of(file) for file in (path, maps) if file}
        dice = random.Random(path.name)
        world = read_world(path, *options)
        for _ in range(2):
            edit_at_random(world, dice, shape == "teleporters")
            write_world(path, world)
            wanted, world = summarize(world), read_world(path, *options)
            assert summarize(world) == wanted, path.name
        for file, old in before.items():
            check_looks(file)
            new = parts_of(file)
            assert list(new) == list(old)
            assert {name for name in old if new[name] != old[name]} <= {
                "xl/worksheets/sheet2.xml", "xl/worksheets/sheet3.xml", "xl/tables/table1.xml"}


def check_rows_that_are_referred_to_stay(path: Path) -> None:
    book = books.make(path, "portals")
    book["Notes"]["A5"] = "=Doors!G4"
    book["Doors"]["G5"].comment = Comment("Shut at night", "Lead")
    book.save(path)
    world = read_world(path)
    world["portals"] = [p for p in world["portals"] if p["id"] not in (2, 5)]
    write_world(path, world)
    sheet = load_workbook(path)["Doors"]
    assert [row[0] for row in rows_of(sheet)] == ["id", 1, None, 3, 4, 6]
    assert rows_of(sheet)[2] == [None] * 7 and sheet.tables["DoorsTable"].ref == "A1:G6"


def check_formulas(path: Path) -> None:
    book = books.make(path, "portals", has_table=False)
    sheet = book["Doors"]
    sheet["H1"] = "to_name"
    for row in range(2, 8):
        sheet[f"H{row}"] = f"=VLOOKUP(E{row},Maps!$A$2:$B$5,2,0)"
    book.save(path)
    world = read_world(path)
    world["portals"][0]["to"] = 9
    add_portal(world, 8, 10)
    assert "keep their old values" in write_world(path, world)
    sheet = load_workbook(path)["Doors"]
    assert sheet["E2"].value == 9 and sheet["H2"].value == "=VLOOKUP(E2,Maps!$A$2:$B$5,2,0)"
    assert sheet["H8"].value == "=VLOOKUP(E8,Maps!$A$2:$B$5,2,0)"


def check_merged_cells(path: Path) -> None:
    book = books.make(path, "portals", has_table=False)
    book["Doors"].merge_cells("B2:B4")
    book["Doors"].merge_cells("E5:E7")
    book.save(path)
    world = read_world(path)
    world["portals"][4]["to"] = 8
    del world["portals"][0]
    assert "E5:E7 is split" in write_world(path, world)
    sheet = load_workbook(path)["Doors"]
    assert [str(merge) for merge in sheet.merged_cells.ranges] == ["B3:B4"]
    assert [(row[1], row[4]) for row in rows_of(sheet)[1:]] == [
        (None, None), (7, 9), (None, 10), (8, 7), (9, 8), (10, 7)]


def check_a_row_of_totals_moves_down(path: Path) -> None:
    book = books.make(path, "portals")
    sheet = book["Doors"]
    sheet.append(["# Total", None, None, None, None, "=SUBTOTAL(109,DoorsTable[cost])"])
    sheet.tables["DoorsTable"].ref = "A1:G8"
    sheet.tables["DoorsTable"].totalsRowCount = 1
    book.save(path)
    world = read_world(path)
    add_portal(world, 8, 10, cost=4)
    write_world(path, world)
    sheet = load_workbook(path)["Doors"]
    assert [row[0] for row in rows_of(sheet)[6:]] == [6, 7, "# Total"]
    table = sheet.tables["DoorsTable"]
    assert (table.ref, table.autoFilter.ref) == ("A1:G9", "A1:G8")


def check_libreoffice(unused: Path) -> None:
    """It reads every workbook of the cases above as openpyxl does. One start serves all."""
    folder = unused.parent
    paths = sorted(folder.glob("*.xlsx"))
    subprocess.run(["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}",
                    "--headless", "--convert-to", "xlsx", "--outdir", folder / "saved", *paths],
                   check=True, capture_output=True)
    for path in paths:
        saved = load_workbook(folder / "saved" / path.name, data_only=True)
        for sheet in load_workbook(path):
            for cell in (cell for cells in sheet for cell in cells if cell.data_type != "f"):
                found = saved[sheet.title][cell.coordinate].value
                assert found == cell.value, f"{path.name} {sheet.title} {cell.coordinate}: {found}"
    looked_up = load_workbook(folder / "saved" / "formulas.xlsx", data_only=True)["Doors"]
    assert (looked_up["H2"].value, looked_up["H8"].value) == ("盐洞", "Inn")
    assert load_workbook(folder / "saved" / "totals.xlsx", data_only=True)["Doors"]["F9"].value == 13.5


CASES: dict[str, Callable[[Path], None]] = {
    **{shape: partial(check_random_edits, shape, False) for shape in books.SHAPES},
    "portals-in-two": partial(check_random_edits, "portals", True),
    "teleporters-in-two": partial(check_random_edits, "teleporters", True),
    "referred-to": check_rows_that_are_referred_to_stay,
    "formulas": check_formulas,
    "merged": check_merged_cells,
    "totals": check_a_row_of_totals_moves_down,
    "libreoffice": check_libreoffice,
}


def main() -> None:
    print(f"1..{len(CASES)}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        for number, (name, check) in enumerate(CASES.items(), 1):
            if check is check_libreoffice and shutil.which("soffice") is None:
                print(f"ok {number} {name} # SKIP LibreOffice is not installed")
                continue
            try:
                check(Path(folder) / f"{name}.xlsx")
                print(f"ok {number} {name}")
            except Exception:
                traceback.print_exc(file=sys.stderr)
                print(f"not ok {number} {name}")


if __name__ == "__main__":
    main()
