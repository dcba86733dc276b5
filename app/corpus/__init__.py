"""Reading and mining revision logs."""
