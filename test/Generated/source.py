"""Writes a kernel's steps as Ascend C."""

from pipelines import ELEMENT_BYTES, Barrier, Flag, Kernel, Step, Work

HEADERS = '#include "c_api/asc_simd.h"\n#include "kernel_operator.h"\nusing namespace AscendC;\n'
POINTER_CALLS = {"MTE2": "asc_copy_gm2ub", "V": "asc_add", "MTE3": "asc_copy_ub2gm"}
TENSOR_CALLS = {"MTE2": "DataCopy", "V": "Add", "MTE3": "DataCopy"}
# By is_wait and is_free.
QUEUE_CALLS = {(True, True): "{0} = q{0}.AllocTensor<float>();", (False, False): "q{0}.EnQue({0});",
               (True, False): "{0} = q{0}.DeQue<float>();", (False, True): "q{0}.FreeTensor({0});"}


def work_text(kernel: Kernel, work: Work) -> str:
    is_raw = kernel.dialect == "pointers"
    operands = []
    for name, skew in zip(work.operands, work.skews):
        tile = "i" if name in "xyz" else "0" if kernel.dialect == "queues" else f"i % {kernel.slots}"
        offset = f"{tile} * {kernel.length} + {skew}"
        operands.append(f"{name} + ({offset})" if is_raw else f"{name}[{offset}]")
    count = work.count * (ELEMENT_BYTES if is_raw and work.pipe != "V" else 1)
    return f"{(POINTER_CALLS if is_raw else TENSOR_CALLS)[work.pipe]}({', '.join(operands)}, {count});"


def flag_text(kernel: Kernel, flag: Flag) -> str:
    if kernel.dialect == "queues":
        return QUEUE_CALLS[flag.is_wait, flag.is_free].format(flag.buffer.name) if flag.slot is None else ""
    source, target = flag.pipes
    event = f"{2 * flag.buffer.index} + " + (f"i % {kernel.slots}" if flag.slot is None else str(flag.slot))
    if kernel.dialect == "pointers":
        call = f"asc_sync_{'wait' if flag.is_wait else 'notify'}(PIPE_{source}, PIPE_{target}, event_t({event}));"
    else:
        call = f"{'Wait' if flag.is_wait else 'Set'}Flag<HardEvent::{source}_{target}>({event});"
    guard = f"if (i >= {kernel.slots}) " if flag.is_wait else f"if (i + {kernel.slots} < tiles) "
    return guard + call if flag.guard else call


def step_text(kernel: Kernel, step: Step) -> str:
    if isinstance(step, Barrier):
        return "asc_sync();" if kernel.dialect == "pointers" else "PipeBarrier<PIPE_ALL>();"
    return flag_text(kernel, step) if isinstance(step, Flag) else work_text(kernel, step)


def set_up(kernel: Kernel) -> tuple[list[str], list[str]]:
    """The variables, and the statements that give them their memory."""
    names = [buffer.name for buffer in kernel.buffers]
    size = kernel.slots * kernel.length + kernel.slack
    if kernel.dialect == "pointers":
        return ([f"__gm__ float *{name};" for name in "xyz"] + [f"__ubuf__ float *{name};" for name in names],
                [f"{name} = {name}_gm;" for name in "xyz"]
                + [f"__ubuf__ float {name}_ub[{size}]; {name} = {name}_ub;" for name in names])
    variables = ["GlobalTensor<float> x, y, z;", f"LocalTensor<float> {', '.join(names)};"]
    statements = [f"{name}.SetGlobalBuffer({name}_gm);" for name in "xyz"]
    if kernel.dialect == "tensors":
        return (["LocalMemAllocator<Hardware::UB> ub;", *variables],
                statements + [f"{name} = ub.Alloc<float, {size}>();" for name in names])
    slot_bytes = (kernel.length + kernel.slack) * ELEMENT_BYTES
    queues = [f"TQue<TPosition::{'VECOUT' if name == 'c' else 'VECIN'}, {kernel.slots}> q{name};" for name in names]
    return (["TPipe pipe;", *queues, *variables],
            statements + [f"pipe.InitBuffer(q{name}, {kernel.slots}, {slot_bytes});" for name in names])


def text_of(kernel: Kernel, name: str) -> str:
    """A kernel name(x, y, z, tiles) that sets z to x + y, or to x + x if it has one input."""
    before, body, after = ([step_text(kernel, step) for step in steps]
                           for steps in (kernel.before, kernel.body, kernel.after))
    variables, statements = set_up(kernel)
    parameters = "__gm__ float *x_gm, __gm__ float *y_gm, __gm__ float *z_gm, uint32_t count"
    variables.append("uint32_t tiles;")
    statements.append(f"tiles = {kernel.tiles or 'count'};")
    stages = [body[:len(body) // 3], body[len(body) // 3:-3], body[-3:]]
    helpers = []
    if kernel.shape != "flat":
        opening = "auto stage{} = [&](uint32_t i) {{" if kernel.shape == "lambdas" else \
                  "__aicore__ void stage{}(uint32_t i) {{"
        for number, stage in enumerate(stages):
            helpers += [opening.format(number), *stage, "};"]
        body = [f"stage{number}(i);" for number in range(len(stages))]
    run = [*statements, *before, "for (uint32_t i = 0; i < tiles; ++i) {", *body, "}", *after]
    head = f"__global__ __vector__ void {name}({parameters}) {{"
    if kernel.shape == "methods":
        lines = [f"struct {name}_op {{", *variables, *helpers, f"__aicore__ void run({parameters}) {{", *run, "}",
                 "};", head, f"{name}_op op;", "op.run(x_gm, y_gm, z_gm, count);", "}"]
    else:
        lines = [head, *variables, *helpers, *run, "}"]
    return "\n".join(filter(None, lines)) + "\n"
