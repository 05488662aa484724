"""The linear SVM: a plain solver for reference, and a fast one that is checked against it."""
