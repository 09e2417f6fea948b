"""A network while it learns: its gradient, Adam, and a memory of recent examples."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from rummy.players.engine.network import RESULTS, Floats, Network
from tools.train.targets import UNASKED

BATCH = 512
MEMORY = 400_000
MOMENTUM, SMOOTHING, DECAY = 0.9, 0.995, 0.02
# A unit that fires for a smaller share of positions than this has died.
LEAST_FIRING = 0.002
# The weight in the loss of the cross-entropy, against the squared error of the mean.
SHAPE = 0.25

# A loss maps outputs and targets to its gradient at each output, and an error to report.
Loss = Callable[[Floats, Floats], tuple[Floats, float]]


def results_loss(outputs: Floats, targets: Floats) -> tuple[Floats, float]:
    """Cross-entropy, and the squared error of the mean, on which most choices turn."""
    results = np.array(RESULTS, np.float32)
    odds = np.exp(np.maximum(outputs - outputs.max(1, keepdims=True), -20))
    spread = odds / odds.sum(1, keepdims=True)
    mean = (spread @ results)[:, None]
    error = mean - (targets @ results)[:, None]
    slope = SHAPE * (spread - targets) + error * spread * (results - mean)
    return slope, float(np.sqrt(np.mean(error**2)))


def chance_loss(outputs: Floats, targets: Floats) -> tuple[Floats, float]:
    slope = (1 / (1 + np.exp(-np.maximum(outputs, -20))) - targets) * (targets != UNASKED)
    return slope, float(np.sqrt(np.mean(slope**2)))


class Learner:
    """Carries on from a network, working on inputs standardised by the rows given."""

    def __init__(self, network: Network, loss: Loss, rows: Floats) -> None:
        self.loss = loss
        self.widths = (len(network.w1), len(network.b1), len(network.b2), len(network.b3))
        self.mean, self.scale = rows.mean(0), 1 / np.maximum(rows.std(0), np.float32(0.5))
        self.weights = np.concatenate([part.ravel() for part in network])
        net = self._layers(self.weights)
        net.b1[:] += self.mean @ net.w1
        net.w1[:] /= self.scale[:, None]
        self.average = self.weights.copy()
        self.speed, self.spread = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.rows = np.empty((MEMORY, self.widths[0]), np.float32)
        self.targets = np.empty((MEMORY, self.widths[-1]), np.float32)
        self.remembered = self.steps = 0

    def remember(self, rows: Floats, targets: Floats) -> None:
        places = (self.remembered + np.arange(len(rows))) % MEMORY
        self.rows[places], self.targets[places] = (rows - self.mean) * self.scale, targets
        self.remembered += len(rows)

    def _some(self, number: int, chance: np.random.Generator) -> tuple[Floats, Floats]:
        picked = chance.integers(min(MEMORY, self.remembered), size=number)
        return self.rows[picked], self.targets[picked]

    def revive(self, chance: np.random.Generator) -> None:
        """Start the second layer's dead units afresh, with no say in the output as yet.

        Noisy targets kill them one by one, until whole families of positions get the same value.
        """
        net, average = self._layers(self.weights), self._layers(self.average)
        first = np.maximum(self._some(8 * BATCH, chance)[0] @ net.w1 + net.b1, 0)
        for unit in np.flatnonzero((first @ net.w2 + net.b2 > 0).mean(0) < LEAST_FIRING):
            weights = chance.standard_normal(len(net.w2)) / np.sqrt(len(net.w2))
            bias = -np.median(first @ weights)
            for each in (net, average):
                each.w2[:, unit], each.b2[unit], each.w3[unit] = weights, bias, 0

    def study(self, examples: int, rate: float, span: int, chance: np.random.Generator) -> float:
        """Trains, keeping a running average of about `span` steps. Returns the mean error."""
        weights, speed, spread = self.weights, self.speed, self.spread
        gradient = np.zeros_like(weights)
        errors = []
        for _ in range(max(1, examples // BATCH)):
            errors.append(self._slope(*self._some(BATCH, chance), gradient))
            self.steps += 1
            speed += (1 - MOMENTUM) * (gradient + 1e-12 - speed)  # denormal floats are very slow
            spread += (1 - SMOOTHING) * (gradient * gradient + 1e-16 - spread)
            # Adam's first steps are too long, and would undo what the network knows.
            step = rate * min(1, self.steps * (1 - SMOOTHING) / 2)
            weights -= step * (speed / (np.sqrt(spread) + 1e-7) + DECAY * weights)
            self.average += (weights - self.average) / span
        return float(np.mean(errors))

    def _slope(self, rows: Floats, targets: Floats, gradient: Floats) -> float:
        net, slope = self._layers(self.weights), self._layers(gradient)
        first = np.maximum(rows @ net.w1 + net.b1, 0)
        second = np.maximum(first @ net.w2 + net.b2, 0)
        back3, figure = self.loss(second @ net.w3 + net.b3, targets)
        back3 /= BATCH
        back2 = (back3 @ net.w3.T) * (second > 0)
        back1 = (back2 @ net.w2.T) * (first > 0)
        for layer, (given, back) in enumerate(((rows, back1), (first, back2), (second, back3))):
            slope[2 * layer][:], slope[2 * layer + 1][:] = given.T @ back, back.sum(0)
        return figure

    def network(self) -> Network:
        """A running average of the weights, reading raw inputs."""
        net = self._layers(self.average.copy())
        net.w1[:] *= self.scale[:, None]
        net.b1[:] -= self.mean @ net.w1
        return net

    def _layers(self, flat: Floats) -> Network:
        """Windows on one flat array, so that Adam can treat all the weights at once."""
        parts, start = [], 0
        for given, units in pairwise(self.widths):
            layer = flat[start : start + (given + 1) * units].reshape(given + 1, units)
            parts += [layer[:-1], layer[-1]]
            start += layer.size
        return Network(*parts)
