"""Algorithm A: the minimal repair of a linear regression, column by column."""
