"""The network while it learns: its gradient, Adam, and a memory of recent lessons."""

import numpy as np

from rummy.players.engine.search import Floats, Network

HIDDEN = (128, 32)
BATCH = 512
MEMORY = 300_000
MOMENTUM, SMOOTHING, DECAY = 0.9, 0.995, 0.02
# A unit that fires for a smaller share of positions than this has died.
LEAST_FIRING = 0.002

Arrays = dict[str, Floats]


class Learner:
    """Works on standardised features and on points in units of `typical`.

    All that it has learnt is in `arrays`, which is what a checkpoint holds.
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
        arrays["targets"] = np.zeros((0, 1), np.float32)
        return cls(arrays, typical)

    def standardise(self, rows: Floats) -> None:
        self.arrays["mean"] = rows.mean(0)
        self.arrays["scale"] = 1 / np.maximum(rows.std(0), np.float32(0.5))

    def imitate(self, network: Network) -> None:
        """Start from that network, less any inputs that come after this one's."""
        net, first = _layers(self.arrays["weights"], self.inputs), network.w1[: self.inputs]
        for mine, theirs in zip(net[2:], network[2:], strict=True):
            mine[:] = theirs
        net.w1[:] = first / self.arrays["scale"][:, None]
        net.b1[:] = network.b1 + self.arrays["mean"] @ first
        net.w3[:] /= self.typical
        net.b3[:] /= self.typical
        self.arrays["average"][:] = self.arrays["weights"]

    def revive(self, chance: np.random.Generator) -> None:
        """Start the second layer's dead units afresh, with no say in the output as yet.

        Noisy targets kill them one by one, until whole families of positions get the same value.
        """
        net, average = (_layers(self.arrays[name], self.inputs) for name in ("weights", "average"))
        rows = self.arrays["rows"][chance.integers(len(self.arrays["rows"]), size=8 * BATCH)]
        first = np.maximum(rows @ net.w1 + net.b1, 0)
        for unit in np.flatnonzero((first @ net.w2 + net.b2 > 0).mean(0) < LEAST_FIRING):
            weights = chance.standard_normal(len(net.w2)) / np.sqrt(len(net.w2))
            bias = -np.median(first @ weights)
            for each in (net, average):
                each.w2[:, unit], each.b2[unit], each.w3[unit] = weights, bias, 0

    def remember(self, rows: Floats, targets: Floats) -> None:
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
        error = second @ net.w3 + net.b3 - targets
        back3 = error / BATCH
        back2 = (back3 @ net.w3.T) * (second > 0)
        back1 = (back2 @ net.w2.T) * (first > 0)
        for layer, (given, back) in enumerate(((rows, back1), (first, back2), (second, back3))):
            slope[2 * layer][:], slope[2 * layer + 1][:] = given.T @ back, back.sum(0)
        return float(np.mean(error**2))

    def network(self) -> Network:
        """A running average of the weights, reading raw features and giving points."""
        net = _layers(self.arrays["average"].copy(), self.inputs)
        net.w1[:] *= self.arrays["scale"][:, None]
        net.b1[:] -= self.arrays["mean"] @ net.w1
        net.w3[:] *= self.typical
        net.b3[:] *= self.typical
        return net


def _shapes(inputs: int) -> list[tuple[int, int]]:
    return list(zip((inputs, *HIDDEN), (*HIDDEN, 1), strict=True))


def _layers(flat: Floats, inputs: int) -> Network:
    """Windows on one flat array, so that Adam can treat all the weights at once."""
    parts, start = [], 0
    for width, units in _shapes(inputs):
        layer = flat[start : start + (width + 1) * units].reshape(width + 1, units)
        parts += [layer[:-1], layer[-1]]
        start += layer.size
    return Network(*parts)
