"""CSV that a spreadsheet shows as it was written."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

from braitenberg.nodes.declare.wording import plain_line
from braitenberg.vehicles.io.storage import encode

NOT_LEFT_AS_TEXT = re.compile(
    r" *[=+@-].*"  # a formula
    r"|[ ($€£]*\d[\d .,:/%e)+-]*(am|pm)? *|true|false"  # a number, a time or a date
    r"|(?=.*\d)[\d /-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d ,/-]*",
    re.IGNORECASE | re.DOTALL,
)
"""What a spreadsheet would make something else of."""
FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[=+@-])')
"""In many countries a spreadsheet starts a new cell at a semicolon, whatever the quotes say."""


def as_text(value: str) -> str:
    """A cell that a spreadsheet leaves as it is, with an apostrophe in front if need be."""
    text = FORMULA_AFTER_SEMICOLON.sub(";'", plain_line(value))
    return f"'{text}" if NOT_LEFT_AS_TEXT.fullmatch(text) else text


def csv_bytes(header: Iterable[str], rows: Iterable[Iterable[Any]]) -> bytes:
    """The contents of a CSV file with this header and these rows."""

    def cell(value: Any) -> Any:
        if isinstance(value, str):
            return as_text(value)
        return float(f"{value:.10g}") if isinstance(value, float) else value

    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(cell, row) for row in rows)])
    data = encode(text.getvalue())
    return data if data.isascii() else b"\xef\xbb\xbf" + data  # Excel needs the mark to read UTF-8
