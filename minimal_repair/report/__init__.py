"""The report and the plots."""
