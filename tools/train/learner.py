"""The network while it learns: its gradient, Adam, and a memory of recent lessons."""

import numpy as np

from rummy.players.reckoning.search import EQUAL, FIELD, Floats, Network

HIDDEN, OUTPUTS = (128, 32), 2
BATCH = 512
MEMORY = 300_000
MOMENTUM, SMOOTHING, DECAY = 0.9, 0.995, 0.02

Arrays = dict[str, Floats]


class Learner:
    """Works on standardised features and on points in units of `typical`.

    All that it has learnt is in `arrays`, which is what a checkpoint holds. Its second output is
    the difference from the first, as only hands against itself can teach that.
    """

    def __init__(self, arrays: Arrays, typical: float) -> None:
        self.arrays = arrays
        self.typical = np.float32(typical)
        self.inputs = len(arrays["mean"])

    @classmethod
    def fresh(cls, inputs: int, typical: float, chance: np.random.Generator) -> "Learner":
        size = sum((a + 1) * b for a, b in _shapes(inputs))
        arrays = {name: np.zeros(size, np.float32) for name in ("weights", "speed", "spread")}
        layers = _layers(arrays["weights"], inputs)
        for matrix, gain in ((layers.w1, 1.0), (layers.w2, 1.4), (layers.w3, 0.1)):
            matrix[:] = chance.standard_normal(matrix.shape) * gain / np.sqrt(len(matrix))
        arrays["average"] = arrays["weights"].copy()
        arrays["mean"], arrays["scale"] = np.zeros(inputs, np.float32), np.ones(inputs, np.float32)
        arrays["rows"] = np.zeros((0, inputs), np.float32)
        arrays["targets"] = np.zeros((0, OUTPUTS), np.float32)
        return cls(arrays, typical)

    def standardise(self, rows: Floats) -> None:
        self.arrays["mean"] = rows.mean(0)
        self.arrays["scale"] = 1 / np.maximum(rows.std(0), np.float32(0.5))

    def remember(self, rows: Floats, targets: Floats) -> None:
        """A target of NaN teaches nothing."""
        arrays = self.arrays
        rows = (rows - arrays["mean"]) * arrays["scale"]
        for name, new in (("rows", rows), ("targets", targets / self.typical)):
            arrays[name] = np.concatenate((arrays[name][len(new) - MEMORY :], new))

    def study(self, lessons: int, rate: float, span: int, chance: np.random.Generator) -> float:
        """The weights in play average about `span` steps. Returns the typical error, in points."""
        arrays = self.arrays
        weights, speed, spread = arrays["weights"], arrays["speed"], arrays["spread"]
        gradient = np.zeros_like(weights)
        errors = []
        for _ in range(max(1, lessons // BATCH)):
            picked = chance.integers(len(arrays["rows"]), size=BATCH)
            errors.append(self._slope(arrays["rows"][picked], arrays["targets"][picked], gradient))
            speed += (1 - MOMENTUM) * (gradient + 1e-12 - speed)  # denormal floats are very slow
            spread += (1 - SMOOTHING) * (gradient * gradient + 1e-16 - spread)
            weights -= rate * (speed / (np.sqrt(spread) + 1e-7) + DECAY * weights)
            arrays["average"] += (weights - arrays["average"]) / span
        return float(np.sqrt(np.mean(errors)) * self.typical)

    def _slope(self, rows: Floats, targets: Floats, gradient: Floats) -> float:
        net, slope = _layers(self.arrays["weights"], self.inputs), _layers(gradient, self.inputs)
        first = np.maximum(rows @ net.w1 + net.b1, 0)
        second = np.maximum(first @ net.w2 + net.b2, 0)
        outputs = second @ net.w3 + net.b3
        outputs[:, EQUAL] += outputs[:, FIELD]
        error = np.where(np.isnan(targets), 0, outputs - targets)
        back3 = error / BATCH
        back2 = (back3 @ net.w3.T) * (second > 0)
        back1 = (back2 @ net.w2.T) * (first > 0)
        for layer, (given, back) in enumerate(((rows, back1), (first, back2), (second, back3))):
            slope[2 * layer][:], slope[2 * layer + 1][:] = given.T @ back, back.sum(0)
        return float(np.mean(error[:, FIELD] ** 2))

    def network(self) -> Network:
        """A running average of the weights, reading raw features and giving points."""
        net = _layers(self.arrays["average"].copy(), self.inputs)
        net.w1[:] *= self.arrays["scale"][:, None]
        net.b1[:] -= self.arrays["mean"] @ net.w1
        for last in (net.w3, net.b3):
            last[..., EQUAL] += last[..., FIELD]
            last[:] *= self.typical
        return net


def _shapes(inputs: int) -> list[tuple[int, int]]:
    return list(zip((inputs, *HIDDEN), (*HIDDEN, OUTPUTS), strict=True))


def _layers(flat: Floats, inputs: int) -> Network:
    """Windows on one flat array, so that Adam can treat all the weights at once."""
    parts, start = [], 0
    for width, units in _shapes(inputs):
        layer = flat[start : start + (width + 1) * units].reshape(width + 1, units)
        parts += [layer[:-1], layer[-1]]
        start += layer.size
    return Network(*parts)
