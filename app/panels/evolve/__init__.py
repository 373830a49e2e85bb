"""The evolution panel, and the strips that go with an evolved or simplified vehicle."""
