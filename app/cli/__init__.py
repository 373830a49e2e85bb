"""The command line. Only `edit` imports Qt, and each command imports just what it needs."""
