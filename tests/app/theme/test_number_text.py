import pytest
from PySide6.QtCore import QLocale

from braitenberg.app.theme.number_text import typed_number


@pytest.mark.parametrize(
    ("text", "in_english", "in_german"),
    [
        ("1,125", 1125, 1.125),
        ("−12,500", -12500, -12.5),
        ("0,125", 0.125, 0.125),
        ("1,5", 1.5, 1.5),
        ("1.125", 1.125, 1.125),
        ("1.500", 1.5, 1500),
        ("1.234,5", 1234.5, 1234.5),
        ("1,234.5", 1234.5, 1234.5),
        ("1,000,000", 10**6, 10**6),
        ("12\u202f000", 12000, 12000),
        ("1'000", 1000, 1000),
        ("1 2", "1 2", "1 2"),
    ],
)
def test_a_number_is_read_as_its_writer_meant_it(text, in_english, in_german):
    try:
        for locale, meant in (("en_GB", in_english), ("de_DE", in_german), ("fr_FR", in_german)):
            QLocale.setDefault(QLocale(locale))
            assert typed_number(text) == meant
    finally:
        QLocale.setDefault(QLocale.system())
