"""The ways to reach the user: status messages, questions, and stored preferences."""
