//===- RunOptions.cpp - The command line of 'ascc run' --------------------===//

#include "RunOptions.h"
#include "ascc/Findings/Rule.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using namespace ascc::options;
using check::parseNumber;

void run::printHelp() {
  outs()
      << R"(Runs operators with their own host code, under all run-time checks.
Unlike 'ascc check', this runs the code of the project.

usage: ascc run [options] PATH...

)";
  printOptions(outs(), Run);
  outs() << "\nTo run one case:\n";
  printOptions(outs(), RunCase);
  outs() << R"(
The options of 'ascc check' work too, such as -D, -I, -j, --npu-arch, --with,
--baseline and --sarif.

The status is 0 if there is no error, 1 if there is one, 2 if the command is wrong
or a file cannot be written, and 3 if there is no error but some operator could
not be run.
)";
}

static Error takeRule(RunOptions &Options, StringRef Flag) {
  const bool IsOff = Flag.consume_front("-Wno-ascc-");
  if (!IsOff && !Flag.consume_front("-Wascc-"))
    return Error::success();
  const std::optional<Rule> Named = findRule(Flag);
  if (!Named)
    return createStringError("there is no rule 'ascc-" + Flag + "'");
  const uint64_t Bit = uint64_t{1} << unsigned(*Named);
  Options.DisabledRules =
      IsOff ? Options.DisabledRules | Bit : Options.DisabledRules & ~Bit;
  return Error::success();
}

static Error takeCaseOption(RunOptions &Options, const ParsedOption &Option) {
  const auto [Name, Value] = Option.Value.split('=');
  if (Name.empty() || !Option.Value.contains('='))
    return createStringError(StringRef(spell(Option.Id)).drop_back() +
                             " takes NAME=VALUE, not '" + Option.Value + "'");
  Options.OfCase.push_back({Option.Id, Name.str(), Value.str()});
  return Error::success();
}

static Error take(RunOptions &Options, const ParsedOption &Option) {
  const auto &[Id, Value, Words] = Option;
  switch (Id) {
  case OPT_cases:
    return parseNumber("--cases", Value, 1, Options.Cases);
  case OPT_seed:
    return parseNumber("--seed", Value, 0, Options.Seed);
  case OPT_time_limit:
    append_range(Options.ForRepeat, Words);
    return parseNumber("--time-limit", Value, 1, Options.Allowed.Seconds);
  case OPT_memory_limit:
    append_range(Options.ForRepeat, Words);
    return parseNumber("--memory-limit", Value, 1, Options.Allowed.Megabytes);
  case OPT_cores:
    return parseNumber("--cores", Value, 1, Options.VectorCores.emplace());
  case OPT_save:
    Options.SaveFolder = Value;
    return Value.empty()
               ? createStringError("--save takes the name of a folder")
               : Error::success();
  case OPT_shape:
  case OPT_dtype:
  case OPT_format:
  case OPT_input_file:
  case OPT_values:
  case OPT_range:
  case OPT_attr:
    return takeCaseOption(Options, Option);
  case OPT_worker_kernel:
    Options.WorkerKernel = Value;
    return Error::success();
  case OPT_worker_path:
    Options.WorkerPath = Value;
    return Error::success();
  case OPT_worker_folder:
    Options.WorkerFolder = Value;
    return Error::success();
  case OPT_fix:
  case OPT_remarks:
  case OPT_kernel_template_input:
  case OPT_UNKNOWN:
    return createStringError("unknown option '" + Words.front() +
                             "'; 'ascc run --help' lists them");
  default:
    break;
  }
  const size_t NumFlags = Options.Common.Flags.size();
  if (Error Failure = joinErrors(takeRule(Options, Words.front()),
                                 Options.Common.take(Option)))
    return Failure;
  if (Id == OPT_D || Options.Common.Flags.size() > NumFlags)
    append_range(Options.ForRepeat, Words);
  return Error::success();
}

Expected<RunOptions> RunOptions::parse(ArrayRef<std::string> Arguments) {
  constexpr unsigned Visible = Run | RunCase | Check | CheckVariant;
  RunOptions Options;
  Expected<std::vector<std::string>> All =
      Options.Common.configure(Arguments, Visible);
  if (!All)
    return All.takeError();
  for (const ParsedOption &Option : cantFail(options::parse(*All, Visible)))
    if (Error Failure = take(Options, Option))
      return Failure;
  if (Error Failure = Options.Common.finish())
    return Failure;
  if (constexpr unsigned MaxCases = 100000; Options.Cases > MaxCases)
    return createStringError("--cases takes at most " + Twine(MaxCases));
  if (Options.Common.Paths.empty() && !Options.Common.WantsHelp)
    return createStringError("which operators? For example: ascc run .");
  return Options;
}
