"""From sprites to pixels: cards, letters, colours and the painter."""
