"""Cards, rules, opponents and the solver. No Discord, no storage, no global randomness."""
