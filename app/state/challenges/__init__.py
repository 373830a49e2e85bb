"""The challenge being worked on, and the progress made in each."""
