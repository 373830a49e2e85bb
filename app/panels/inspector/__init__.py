"""The inspector, made from the declarations of whatever is selected."""
