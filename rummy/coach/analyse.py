"""`rummy.analyse`, the public entry to the analysis."""

from typing import Any

from rummy.game.view import View


def analyse(view: View) -> dict[str, Any]:
    """The choices of the seat to move, best first; the hint's reason; what each seat may hold."""
    if not isinstance(view, View):
        raise TypeError(f"analyse wants game.view(seat), not a {type(view).__name__}")
    from rummy.coach.shortlist import as_data  # numpy, which is kept off the launch path

    return as_data(view)
