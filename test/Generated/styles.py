"""Random kernels in the styles of published operators, and their mutants.

Each is a few stages that work on 'count' floats. The host passes a count of whole blocks, flags 'a' and 'b' that are 0
or 1, and a 'width' of up to 8.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

HEADERS = """#include "kernel_operator.h"
using namespace AscendC;
struct Plan { uint32_t count, a, b, width; };
"""
PARAMETERS = "__gm__ float *x_gm, __gm__ float *z_gm, GM_ADDR tiling, Plan given"
ORDER = "PipeBarrier<PIPE_ALL>();"
CONDITIONS = ["a != 0", "a == 1 && b == 0", "a || b", "a != b", "b && width == 8", "a && count > 8"]
SCALAR_LOOPS = [
    "for (; done < count; ++done) t.SetValue(done, 1);",
    "do t.SetValue(done++, 1); while (done != count);",
    "for (uint32_t left = count; left; --left) if (t.GetValue(done++) < 0) t.SetValue(0, 0);",
    "for (uint32_t n = 0; n < 64; ++n) if (n < count) t.SetValue(n, 1); done = count;",
    "while (true) { t.SetValue(done, 1); if (++done >= count) break; }",
]


def scalar_loop(random: Random) -> str:
    return f"""DataCopy(t, x, count); {ORDER}
        uint32_t done = 0; {random.choice(SCALAR_LOOPS)}
        Adds(t, t, 1.0f, count); @order
        DataCopy(z, t[@skew], {random.choice(["count", "done"])});"""


def optional_operand(random: Random) -> str:
    condition = random.choice(CONDITIONS)
    return f"""GlobalTensor<float> extra; bool has = false;
        if ({condition}) {{ has = true; extra.SetGlobalBuffer(x_gm); }}
        for (uint32_t row = 0; row < {random.choice(["1", "count / 8"])}; ++row)
          if ({random.choice(["has", condition])}) {{
            DataCopy(t, extra, count); @order
            DataCopy(z, t[@skew], count); {ORDER}
          }}"""


def bit_mask(random: Random) -> str:
    test = random.choice(["up >> {} & 1", "up & 1u << {}"])
    return f"""uint32_t up = 0;
        for (uint32_t n = 0; n < width; ++n) {{
          const uint32_t slot = (n + {random.choice(["a", "count / 8", "0"])}) % 2;
          if ({test.format("slot")}) WaitFlag<HardEvent::MTE3_MTE2>(slot);
          DataCopy(t[slot * 8], x, 8); @order
          DataCopy(z[n * 8], t[slot * 8 + @skew], 8);
          SetFlag<HardEvent::MTE3_MTE2>(slot);
          up |= 1u << slot;
        }}
        for (int slot = 0; slot < 2; ++slot) if ({test.format("slot")}) WaitFlag<HardEvent::MTE3_MTE2>(slot);"""


def reread_element(random: Random) -> str:
    test = random.choice(["t.GetValue(0) > 0", "int(t.GetValue(1)) == 1"])
    # A load from the same buffer would be ordered behind the second copy automatically.
    return f"""DataCopy(t, x, 8); {ORDER}
        TBuf<> other; pipe.InitBuffer(other, 64); LocalTensor<float> u = other.Get<float>(); DataCopy(u, x, 8);
        if ({test}) {{ @order }}
        if ({test}) DataCopy(z, u[@skew], 8);"""


def two_valued_flag(random: Random) -> str:
    flag = random.choice("ab")
    return f"""TQue<TPosition::VECIN, 1> queue; pipe.InitBuffer(queue, 1, count * sizeof(float));
        if ({flag} == 1) {{ auto in = queue.AllocTensor<float>(); DataCopy(in, x, count); queue.EnQue(in); }}
        if ({flag} == 0) Duplicate(t, 0.0f, count);
        else {{ auto in = queue.DeQue<float>(); Abs(t, in, count); queue.FreeTensor(in); }}
        @order DataCopy(z, t[@skew], count);"""


def late_iteration(random: Random) -> str:
    rare = "{ Duplicate(t, 0.0f, 8); @order DataCopy(z, t[@skew], 8); }"
    inside, behind = random.choice([(f"if (n == 6) {rare}", ""), ("", f"if (width == 8) {rare}"),
                                    ("", f"if (n > 6) {rare}")])
    return f"""uint32_t n = 0;
        for (; n < width; ++n) {{ DataCopy(t, x[n * 8], 8); {ORDER} {inside} {ORDER} }}
        {behind}"""


def epilogue(random: Random) -> str:
    work = f"{{ Duplicate(t, 0.0f, 8); {ORDER} }}"
    return f"""{random.choice(["for (uint32_t n = 0; n < width; ++n)", f"if ({random.choice(CONDITIONS)})"])} {work}
        DataCopy(t, x, 8); @order DataCopy(z, t[@skew], 8);"""


def shared_size(random: Random) -> str:
    length = random.choice(["count", "count * (width + 1)"])
    return f"""TBuf<> exact; pipe.InitBuffer(exact, {length} * @bytes);
        Duplicate(exact.Get<float>(), 0.0f, {length});"""


STAGES: list[Callable[[Random], str]] = [scalar_loop, optional_operand, bit_mask, reread_element, two_valued_flag,
                                         late_iteration, epilogue, shared_size]
# What each mark of a stage stands for, when it is right and when it is wrong.
MARKS = {"@order": (ORDER, ""), "@skew": ("0", "1"), "@bytes": ("sizeof(float)", "1")}
RULE_OF_MARK = {"@order": "pipe-hazard", "@skew": "alignment", "@bytes": "bounds"}


@dataclass(frozen=True)
class Kernel:
    reads_tiling: bool
    stages: tuple[str, ...]
    # The stage and the mark that are wrong.
    fault: tuple[int, str] | None = None


def generate(random: Random) -> Kernel:
    return Kernel(random.random() < 0.5, tuple(stage(random) for stage in random.sample(STAGES, random.randint(1, 3))))


def mutants(kernel: Kernel, random: Random) -> Iterator[Kernel]:
    at = random.randrange(len(kernel.stages))
    return (replace(kernel, fault=(at, mark)) for mark in MARKS if mark in kernel.stages[at])


def text_of(kernel: Kernel, name: str) -> str:
    lines = [f"__global__ __vector__ void {name}({PARAMETERS}) {{",
             "GET_TILING_DATA_WITH_STRUCT(Plan, plan, tiling);" if kernel.reads_tiling else "Plan plan = given;",
             "const uint32_t count = plan.count, a = plan.a, b = plan.b, width = plan.width; (void)(a + b + width);",
             "TPipe pipe; GlobalTensor<float> x, z; x.SetGlobalBuffer(x_gm); z.SetGlobalBuffer(z_gm);",
             "TBuf<> buffer; pipe.InitBuffer(buffer, 512); LocalTensor<float> t = buffer.Get<float>();"]
    for at, stage in enumerate(kernel.stages):
        for mark, (right, wrong) in MARKS.items():
            stage = stage.replace(mark, wrong if kernel.fault == (at, mark) else right)
        lines += ["{", stage, "}", ORDER]
    return "\n".join(lines) + "\n}\n"
