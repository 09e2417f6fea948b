"""A game being played, and all that is kept between sittings."""
