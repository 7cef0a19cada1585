"""Hard counts the cards, remembers what each opponent took, and rates its moves with a small trained network."""
