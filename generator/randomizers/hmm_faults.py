"""What makes drawn HMM tables a poor problem, as counts for `Tables.search` to lower.

These work in whole numbers, for speed; the solvers have the last word.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from .hmm import STOP, Rows, Tables


def long_by_hand(n: Any) -> bool:
    """Whether a product of tenths, counted in its own last place, has more than four significant digits."""
    return n >= 10_000 and len(str(n).rstrip("0")) > 4


def decoding_faults(tables: Tables, by_hand: bool, trap: bool) -> Callable[[Rows], int]:
    """Counts ties, long products, a best path that is not the true one and, with `trap`, a greedy tagger that wins."""
    setting, additive = tables.setting, tables.additive

    def faults(rows: Rows) -> int:
        count, greedy = 0, [""]
        column: dict[str, tuple[Any, tuple[str, ...]]] = {"": (0 if additive else 1, ())}
        for word in setting.sentence:
            cells, local = {}, {}
            for tag in setting.tags:
                if (b := rows["emission", tag].get(word)) is None:
                    continue
                ways = []
                for before, (v, path) in column.items():
                    if (a := rows["transition" if before else "start", before].get(tag)) is not None:
                        ways.append((v + a if additive else v * a, path))
                        if before == greedy[-1]:
                            local[tag] = a + b if additive else a * b
                if ways:
                    ways.sort(reverse=True)
                    cells[tag] = (ways[0][0] + b if additive else ways[0][0] * b, (*ways[0][1], tag))
                    count += len(ways) > 1 and ways[0][0] == ways[1][0]
                    count += by_hand and sum(long_by_hand(n) for n, _ in (*ways, cells[tag]))
            if not local:
                return 100
            greedy.append(max(local, key=local.__getitem__))
            count += [*local.values()].count(local[greedy[-1]]) > 1
            column = cells
        ends = sorted((_ended(rows, tag, v, tables), path) for tag, (v, path) in column.items())
        best = list(ends[-1][1])
        count += (len(ends) > 1 and ends[-1][0] == ends[-2][0]) + (by_hand and sum(long_by_hand(n) for n, _ in ends))
        return count + 2 * sum(a != b for a, b in zip(best, setting.reading or best)) + (trap and greedy[1:] == best)

    return faults


def _ended(rows: Rows, tag: str, v: Any, tables: Tables) -> Any:
    if not tables.stop:
        return v
    stop = rows["transition", tag].get(STOP, -math.inf if tables.additive else 0)
    return v + stop if tables.additive else v * stop


def summing_faults(tables: Tables, by_hand: bool, backward: bool = False) -> Callable[[Rows], int]:
    """Counts long numbers in the forward pass, and perhaps the backward one, and tags that lead on alike."""
    tags, sentence = tables.setting.tags, tables.setting.sentence

    def faults(rows: Rows) -> int:
        a = {i: rows["transition", i] for i in tags}
        b = [{j: p for j in tags if (p := rows["emission", j].get(word))} for word in sentence]
        alpha = [{j: rows["start", ""].get(j, 0) * p for j, p in b[0].items()}]
        met = [*alpha[0].values()]
        for emits in b[1:]:
            column = {}
            for j, p in emits.items():
                ways = [x * a[i].get(j, 0) for i, x in alpha[-1].items()]
                column[j] = sum(ways) * p
                met += [*ways, sum(ways), column[j]]
            alpha.append(column)
        beta = {i: _ended(rows, i, 1, tables) for i in tags}
        ends = [x * beta[i] for i, x in alpha[-1].items()]
        met += [*ends, sum(ends)]
        for emits, before in zip(b[:0:-1], alpha[-2::-1]) if backward else ():
            onward = {i: [a[i].get(j, 0) * p * beta[j] for j, p in emits.items()] for i in tags}
            beta = {i: sum(onward[i]) for i in tags}
            met += [*beta.values(), *(x * beta[i] for i, x in before.items()), *(n for i in tags for n in onward[i])]
        alike = len(tags) > 1 and ("transition", tags[0]) not in tables.fixed and a[tags[0]] == a[tags[1]]
        return alike + (by_hand and sum(map(long_by_hand, met)))

    return faults


def joint_faults(tables: Tables, taggings: Sequence[Sequence[str]], by_hand: bool, trap: bool) -> Callable[[Rows], int]:
    """Counts long products, rivals as good as a true first tagging and, with `trap`, emissions that pick the winner."""
    sentence = tables.setting.sentence

    def faults(rows: Rows) -> int:
        emitted, joints, count = [], [], 0
        for tags in taggings:
            moves = math.prod(rows["transition" if i else "start", i].get(j, 0) for i, j in zip(["", *tags], tags))
            moves = _ended(rows, tags[-1], moves, tables)
            emitted.append(math.prod(rows["emission", tag].get(word, 0) for tag, word in zip(tags, sentence)))
            joints.append(moves * emitted[-1])
            count += by_hand and sum(map(long_by_hand, (moves, emitted[-1], joints[-1])))
        winner = 0 if tables.setting.reading else joints.index(max(joints))
        return count + sum(p >= joints[winner] for p in joints) - 1 + (trap and emitted[winner] == max(emitted))

    return faults
