"""The kinds of error that learners make: how to make, mend and explain each."""
