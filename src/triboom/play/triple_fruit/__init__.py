"""Triple Fruit: take fruit from a pile to a plate of seven, where three alike vanish."""
