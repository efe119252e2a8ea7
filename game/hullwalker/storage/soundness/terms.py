"""What every check is made of."""

from collections.abc import Container, Iterable, Iterator

Faults = Iterator[str]

MOST = 10_000
MOST_EXTRA_DICE = 20


def unknown(what: str, names: Iterable[object], known: Container[object]) -> Faults:
    for name in names:
        if name not in known:
            yield f'there is no {what} "{name}"'


def outside(what: str, numbers: Iterable[float], lowest: float, highest: float) -> Faults:
    for number in numbers:
        if not lowest <= number <= highest:
            yield f"{what} is {number}, not from {lowest} to {highest}"


def within(where: str, faults: Faults) -> Faults:
    return (f"{where}: {fault}" for fault in faults)
