"""What every route stands on: its declaration, access, validation, errors, limits and replies."""
