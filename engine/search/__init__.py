"""What `engine.solver` is made of: one yes-or-no search, its moves and its table keys."""
