"""How often the corrected interval covers the truth, with a judge that takes 15% of the failures for passes."""

import numpy as np

from elsewhen.stats.correction import corrected

SAMPLES, WRONG = 3, 0.15


def coverage(truth: float, scenarios: int, labels: int, rounds: int) -> tuple[float, float]:
    """Of the corrected interval, and of one as wide around the judge's own score. Scenarios differ in difficulty."""
    random, covered = np.random.default_rng(1), np.zeros(2)
    scenario = np.repeat(np.arange(scenarios), SAMPLES)
    for _ in range(rounds):
        passes = random.random(len(scenario)) < random.beta(2 * truth, 2 - 2 * truth, scenarios)[scenario]
        judged = passes | (random.random(len(scenario)) < WRONG)
        label = np.full(len(scenario), np.nan)
        for verdict in (True, False):  # As `review export` draws them: as many of each verdict.
            drawn = random.permutation(np.flatnonzero(judged == verdict))[: labels // 2]
            label[drawn] = passes[drawn]
        found = corrected(scenario, np.ones(len(scenario)), judged * 1.0, np.arange(len(scenario)), label, 0.95)
        covered += found.low <= truth <= found.high, abs(found.judged - truth) <= (found.high - found.low) / 2
    return covered[0] / rounds, covered[1] / rounds


def main() -> None:
    for scenarios, labels in ((38, 20), (38, 60), (300, 100), (300, 300)):
        for truth in (0.2, 0.5, 0.8):
            ours, uncorrected = coverage(truth, scenarios, labels, 2000)
            print(f"{scenarios} scenarios, {labels} labels, truth {truth}: {ours:.1%} (uncorrected {uncorrected:.1%})")


if __name__ == "__main__":
    main()
