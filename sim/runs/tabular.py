"""What every public result has: a table, which a notebook shows and pandas can take."""

import math
from html import escape
from typing import Any

from braitenberg.nodes.declare.wording import plain_line

MOST_SHOWN, LONGEST_CELL = 250, 400


class Tabular:
    """A result that is a list of rows, each a dictionary with the same keys."""

    __slots__ = ()

    def _rows(self) -> list[dict[str, Any]]:
        raise NotImplementedError

    def _caption(self) -> str:
        return ""

    def to_pandas(self) -> Any:
        """Its table, as a pandas `DataFrame`."""
        return data_frame(self._rows())

    def _repr_html_(self) -> str | None:
        rows = self._rows()
        keys = [key for key in (rows[0] if rows else ()) if any(_text(row[key]) for row in rows)]
        head = "".join(f"<th>{key.replace('_', ' ')}</th>" for key in keys)
        body = "".join(
            f"<tr>{''.join(f'<td>{_text(row[key])}</td>' for key in keys)}</tr>"
            for row in rows[:MOST_SHOWN]
        )
        more = f" The first {MOST_SHOWN} of {len(rows):,} rows." * (len(rows) > MOST_SHOWN)
        caption = f"<p>{_text(self._caption() + more)}</p>" if self._caption() or more else ""
        table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        # The classes keep Jupyter from reading a name with dollars in it as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{caption}{table}</div>'


def data_frame(data: Any) -> Any:
    try:
        import pandas
    except ImportError:
        raise ImportError("to_pandas needs pandas, which `pip install pandas` installs") from None
    return pandas.DataFrame(data)


def _text(value: Any) -> str:
    if isinstance(value, tuple | list):
        value = ", ".join(map(str, value))
    if isinstance(value, float):
        value = (
            None if math.isnan(value) else f"{value:,.0f}" if abs(value) >= 1e3 else f"{value:.4g}"
        )
    return "" if value is None else escape(plain_line(str(value)[:LONGEST_CELL]))
