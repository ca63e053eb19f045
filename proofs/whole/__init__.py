"""Whole operations: the compiled C is run in the model, and takes each kernel by its contract."""
