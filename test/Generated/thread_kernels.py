"""Seeded SIMT kernels without races, each as source text and as a model.

The model knows nothing of ascc's lowerings. It runs all threads of a block in step, as the device runs a warp: each
statement gets the threads that are active, and returns those that go on behind it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

MASK = 0xFFFFFFFF
INACTIVE_LANE = 0x7FCB7FCB
VARIABLES = "abcd"
ELEMENTS = 700
BLOCKS = 2
SHAPES = ((1, 1, 1), (32, 1, 1), (80, 1, 1), (7, 5, 2), (16, 6, 1), (33, 1, 1))


def input_at(index: int) -> int:
    return (index * 2654435761 >> 7) & MASK


@dataclass
class Block:
    threads: list[dict[str, int]]
    strided: list[int]
    bins: list[int]
    left: dict[str, list[int]] = field(default_factory=lambda: {"break": [], "continue": []})


Active = list[int]


@dataclass(frozen=True)
class Expression:
    text: str
    value: Callable[[dict[str, int]], int]


@dataclass(frozen=True)
class Statement:
    text: str
    run: Callable[[Block, Active], Active]


@dataclass(frozen=True)
class Scope:
    depth: int
    # The names on which all threads agree.
    common: tuple[str, ...]
    has_all_threads: bool
    may_leave_loop: bool = False
    may_return: bool = False


OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": lambda x, y: x + y, "-": lambda x, y: x - y, "*": lambda x, y: x * y, "^": lambda x, y: x ^ y}


def name(text: str) -> Expression:
    return Expression(text, lambda own: own[text])


def modulo(x: Expression, divisor: int) -> Expression:
    return Expression(f"({x.text} % {divisor}u)", lambda own: x.value(own) % divisor)


def sequence(parts: list[Statement]) -> Statement:
    def run(block: Block, active: Active) -> Active:
        for part in parts:
            active = part.run(block, active)
        return active
    return Statement("".join(part.text for part in parts), run)


def each(text: str, action: Callable[[Block, dict[str, int]], None]) -> Statement:
    def run(block: Block, active: Active) -> Active:
        for rank in active:
            action(block, block.threads[rank])
        return active
    return Statement(text, run)


class Generator:
    """With 'diverges' unset, all threads come to every barrier and warp function, so loops can run the kernel."""

    def __init__(self, random: Random, diverges: bool) -> None:
        self.random, self.diverges = random, diverges

    def expression(self, names: tuple[str, ...], depth: int = 2) -> Expression:
        if depth == 0 or self.random.random() < 0.25:
            number = self.random.randrange(1, 100)
            choices = [Expression(f"{number}u", lambda _: number), *map(name, names)]
            return self.random.choice(choices)
        x, y = self.expression(names, depth - 1), self.expression(names, depth - 1)
        sign = self.random.choice(list(OPERATORS))
        return Expression(f"({x.text} {sign} {y.text})", lambda own: OPERATORS[sign](x.value(own), y.value(own)) & MASK)

    def own(self, scope: Scope) -> Expression:
        return self.expression((*VARIABLES, "t", "x", *scope.common))

    def condition(self, scope: Scope) -> Expression:
        if self.random.random() < 0.5:
            x, y = modulo(self.own(scope), self.random.randrange(2, 6)), Expression("1u", lambda _: 1)
        else:
            step = self.random.choice((1, 1, 3))
            x = Expression(f"x * {step}u + {step - 1}u", lambda own: own["x"] * step + step - 1)
            y = modulo(self.expression(scope.common), 50)
        sign, holds = self.random.choice((("<", int.__lt__), ("<=", int.__le__), (">", int.__gt__), ("==", int.__eq__)))
        return Expression(f"{x.text} {sign} {y.text}", lambda own: holds(x.value(own), y.value(own)))

    def assignment(self, scope: Scope) -> Statement:
        to, x = self.random.choice(VARIABLES), self.own(scope)
        return each(f"{to} = {to} * 3 + {x.text};\n",
                    lambda _, own: own.update({to: own[to] * 3 + x.value(own) & MASK}))

    def array(self, scope: Scope) -> Statement:
        to, put, got = self.random.choice(VARIABLES), modulo(self.own(scope), 4), modulo(self.own(scope), 4)

        def action(_: Block, own: dict[str, int]) -> None:
            own[f"kept{put.value(own)}"] = own[to]
            own[to] = own[to] + own[f"kept{got.value(own)}"] & MASK
        return each(f"kept[{put.text}] = {to};\n{to} += kept[{got.text}];\n", action)

    def atomic(self, scope: Scope) -> Statement:
        where, x = modulo(self.own(scope), 8), self.own(scope)

        def action(block: Block, own: dict[str, int]) -> None:
            block.bins[where.value(own)] = block.bins[where.value(own)] + x.value(own) & MASK
        return each(f"asc_atomic_add(bins + {where.text}, {x.text});\n", action)

    def strided(self, scope: Scope) -> Statement:
        to, kind = self.random.choice(VARIABLES), self.random.choice(("uint32_t", "int", "uint64_t", "int64_t"))
        sign, cut = self.random.choice(("<", "<=")), self.random.randrange(1, ELEMENTS)

        def action(block: Block, own: dict[str, int]) -> None:
            for i in range(own["block"] * own["n"] + own["t"], ELEMENTS - cut + (sign == "<="), BLOCKS * own["n"]):
                own[to] = own[to] * 5 + input_at(i) & MASK
                block.strided[i] = block.strided[i] + own[to] & MASK
        return each(f"for ({kind} i = block * n + t; i {sign} ({kind})size - {cut}; i += gridDim.x * n)\n"
                    f"  strided[i] += {to} = {to} * 5 + input[i];\n", action)

    def exchange(self, scope: Scope) -> Statement:
        to, x, source = self.random.choice(VARIABLES), self.own(scope), self.own(scope)

        def run(block: Block, active: Active) -> Active:
            values = [x.value(block.threads[rank]) for rank in active]
            for own in (block.threads[rank] for rank in active):
                own[to] ^= values[source.value(own) % own["n"]]
            return active
        return Statement(f"{to} ^= exchange(cells, t, {x.text}, {source.text} % n);\n", run)

    def warp(self, scope: Scope) -> Statement:
        to, x, delta = self.random.choice(VARIABLES), self.own(scope), self.random.randrange(8)
        Lanes = dict[int, int]
        choices: list[tuple[str, Callable[[Lanes, int], int]]] = [
            (f"asc_ballot({x.text} & 1)", lambda lanes, _: sum((value & 1) << lane for lane, value in lanes.items())),
            (f"asc_reduce_add({x.text})", lambda lanes, _: sum(lanes.values()) & MASK),
            (f"asc_reduce_max({x.text})", lambda lanes, _: max(lanes.values())),
            (f"asc_shfl_xor({x.text}, {delta})", lambda lanes, lane: lanes.get(lane ^ delta, INACTIVE_LANE)),
            (f"asc_shfl_up({x.text}, {delta}, 8)",
             lambda lanes, lane: lanes.get(lane - delta if lane % 8 >= delta else lane, INACTIVE_LANE))]
        text, result = self.random.choice(choices)

        def run(block: Block, active: Active) -> Active:
            for warp in {rank // 32 for rank in active}:
                lanes = {rank % 32: x.value(block.threads[rank]) for rank in active if rank // 32 == warp}
                for lane in lanes:
                    block.threads[32 * warp + lane][to] ^= result(lanes, lane)
            return active
        return Statement(f"{to} ^= {text};\n", run)

    def jump(self, scope: Scope) -> Statement:
        word = self.random.choice(["break", "continue"] * scope.may_leave_loop + ["return"] * scope.may_return)
        test = self.condition(scope)
        last = self.warp(scope) if self.diverges else self.assignment(scope)

        def run(block: Block, active: Active) -> Active:
            leaving = last.run(block, [rank for rank in active if test.value(block.threads[rank])])
            block.left.get(word, []).extend(leaving)
            return [rank for rank in active if rank not in leaving]
        return Statement(f"if ({test.text}) {{\n{last.text}{word};\n}}\n", run)

    def branch(self, scope: Scope) -> Statement:
        is_common = self.random.random() < 0.4
        test = modulo(self.expression(scope.common), 2) if is_common else self.condition(scope)
        inner = Scope(scope.depth + 1, scope.common, scope.has_all_threads and is_common, scope.may_leave_loop,
                      scope.may_return)
        then, otherwise = self.body(inner), self.body(inner, self.random.randrange(3))

        def run(block: Block, active: Active) -> Active:
            taken = [rank for rank in active if test.value(block.threads[rank])]
            others = [rank for rank in active if rank not in taken]
            return sorted(then.run(block, taken) + otherwise.run(block, others))
        return Statement(f"if ({test.text}) {{\n{then.text}}} else {{\n{otherwise.text}}}\n", run)

    def loop(self, scope: Scope) -> Statement:
        is_common, counter, end = self.random.random() < 0.5, f"k{scope.depth}", f"end{scope.depth}"
        count = modulo(self.expression(scope.common) if is_common else self.own(scope), 4)
        body = self.body(Scope(scope.depth + 1, scope.common + (counter,) * is_common,
                               scope.has_all_threads and is_common, not is_common, scope.may_return))

        def run(block: Block, active: Active) -> Active:
            outer, done = block.left, []
            for rank in active:
                block.threads[rank][end] = count.value(block.threads[rank])
            for iteration in range(4):
                done += [rank for rank in active if block.threads[rank][end] <= iteration]
                active = [rank for rank in active if rank not in done]
                for rank in active:
                    block.threads[rank][counter] = iteration
                block.left = {"break": done, "continue": []}
                active = sorted(body.run(block, active) + block.left["continue"])
            block.left = outer
            return sorted(done)
        return Statement(f"for (uint32_t {counter} = 0, {end} = {count.text}; {counter} < {end}; ++{counter}) {{\n"
                         f"{body.text}}}\n", run)

    def body(self, scope: Scope, length: int = 3) -> Statement:
        kinds = [self.assignment, self.array, self.atomic]
        kinds += [self.branch, self.loop] * 2 * (scope.depth < 2)
        kinds += [self.exchange, self.exchange, self.strided] * scope.has_all_threads
        kinds += [self.warp] * 2 * (scope.has_all_threads or self.diverges)
        kinds += [self.jump] * 2 * (scope.may_leave_loop or scope.may_return)
        return sequence([self.random.choice(kinds)(scope) for _ in range(length)])


@dataclass(frozen=True)
class Kernel:
    shape: tuple[int, int, int]
    body: Statement

    def checksum(self) -> int:
        count = self.shape[0] * self.shape[1] * self.shape[2]
        results, strided, bins = [], [0] * ELEMENTS, [0] * 8
        for index in range(BLOCKS):
            threads = [{"t": t, "x": t % self.shape[0], "n": count, "block": index, "a": t, "b": input_at(t),
                        "c": index, "d": 7, **{f"kept{k}": 0 for k in range(4)}} for t in range(count)]
            ended = self.body.run(Block(threads, strided, bins), list(range(count)))
            results += [sum(own[v] for v in VARIABLES) & MASK if own["t"] in ended else 0 for own in threads]
        checksum = 0
        for value in results + strided + bins:
            checksum = checksum * 31 + value & MASK
        return checksum


def generate(seed: int, diverges: bool) -> Kernel:
    generator = Generator(Random(seed), diverges)
    common = ("n", "block")
    return Kernel(generator.random.choice(SHAPES),
                  sequence([generator.body(Scope(0, common, True), 5),
                            generator.body(Scope(1, common, False, may_return=True), 2)]))
