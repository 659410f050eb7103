"""Private: facts, solving, paths and proofs. The only package that imports clingo."""
