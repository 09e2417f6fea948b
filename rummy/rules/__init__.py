"""The rules of the four games, as pure functions of a frozen hand."""
