"""`python -m braitenberg.app` is the `braitenberg` command."""

from braitenberg.app.cli.main import main

main()
