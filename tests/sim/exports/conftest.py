import pytest

from tests.support.browser import Reader, chromium


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, which other modules' tests must not meet."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def reader_on(browser):
    readers = []

    def make(*arguments, **options):
        readers.append(Reader(browser, *arguments, **options))
        return readers[-1]

    yield make
    for reader in readers:
        reader.context.close()
        assert reader.errors == []
        assert [url for url in reader.requests if not url.startswith(("file:", "blob:"))] == []


@pytest.fixture
def reader(reader_on):
    return reader_on()
