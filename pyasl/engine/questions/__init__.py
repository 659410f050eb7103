"""One module for each family of questions: the facts that it needs, and its answer."""
