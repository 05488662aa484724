"""The experiments behind the paper's tables: what each cell measures, and how it is shown."""
