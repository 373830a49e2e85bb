"""Which lanes the scopes show, and what each one holds."""
