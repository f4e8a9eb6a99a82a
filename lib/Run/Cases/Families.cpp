//===- Families.cpp - An operator's families of cases ---------------------===//

#include "Cases/Families.h"
#include "Cases/Generalise.h"
#include "Cases/Sorting.h"
#include "llvm/Support/FileSystem.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

FamilyFinder::FamilyFinder(const Environment &Env, const Operator &Op,
                           project::Problems &Unread)
    : Env(Env), Op(Op) {
  const std::string Folder = project::operatorOf(Env.KernelFile);
  if (const std::string Path = ascc::concat(Folder, "/", RangeFileName);
      sys::fs::exists(Path)) {
    FromFile = readRangeFile(Path, Op, Unread);
    return;
  }
  FromAuthor =
      matchAuthorCases(Op, project::readAuthorCases(Folder, Env.chip()));
  // A function that is written by hand may broadcast, cast or pad first.
  if (sys::fs::exists(Folder + "/op_api") ||
      sys::fs::exists(Folder + "/op_host/op_api"))
    for (Sample &S : FromAuthor)
      S.MayBeRearranged |= S.IsLaunched;
  Env.log("found " + counted(int64_t(FromAuthor.size()), "case") +
          " of the author's");
  constexpr size_t MaxSamples = 64;
  sortBy(FromAuthor, [](const Sample &S) {
    return std::pair(S.MayBeRearranged, S.Call.size());
  });
  FromAuthor.resize(std::min(FromAuthor.size(), MaxSamples));
}

std::string FamilyFinder::usualFormat() const {
  std::map<std::string, int> Counts = {{"ND", 0}};
  for (const Sample &S : FromAuthor)
    if (!S.Formats.empty() && !S.Formats.front().empty())
      ++Counts[S.Formats.front()];
  return "FORMAT_" + max_element(Counts, less_second())->first;
}

/// For an operator without InferShape.
static void guessOutputs(Case &C) {
  const auto Largest =
      std::ranges::max_element(C.Inputs, {}, [](const Argument &A) {
        return A.Shapes.empty() ? 0 : countOf(A.Shapes.front());
      });
  for (Argument &Output : C.Outputs)
    if (Largest != C.Inputs.end() && !Largest->Shapes.empty())
      Output.Shapes.assign(Output.Shapes.size(), Largest->Shapes.front());
  C.StatesOutputs = true;
  C.Doubt = "the operator has no InferShape, so ascc has guessed the shapes of "
            "its outputs";
}

static bool haveOutputsOfOneSize(const Case &A, const Case &B) {
  return std::ranges::equal(
      A.Outputs, B.Outputs, [](const Argument &X, const Argument &Y) {
        return std::ranges::equal(X.Shapes, Y.Shapes, {}, countOf, countOf);
      });
}

static bool differ(const ophost::Parameter &P, size_t Signature,
                   const std::string &Format) {
  const ophost::Format Own = P.Types[Signature].Layout;
  return Own != ophost::Format::FORMAT_ND && !Format.empty() &&
         Format != "ND" && nameOf(Own) != "FORMAT_" + Format;
}

/// The extents of a shape mean something else in another format.
static bool hasOtherFormat(const Operator &Op, const Sample &S,
                           size_t Signature) {
  for (const auto &[Declared, Value] : zip(Op.Attributes, S.Call.Attributes))
    if (Declared.Name == "data_format" && !Op.Inputs.empty() &&
        differ(Op.Inputs.front(), Signature, spell(Value)))
      return true;
  for (const auto &[P, Given] : zip(Op.Inputs, S.Formats))
    if (differ(P, Signature, Given))
      return true;
  return false;
}

/// A crash counts, so that it is reported. The samples get their outputs.
std::vector<Sample> FamilyFinder::accepted(std::vector<Sample> Samples,
                                           size_t Signature) {
  erase_if(Samples,
           [&](const Sample &S) { return hasOtherFormat(Op, S, Signature); });
  // Each is asked for as it is, and then with outputs from InferShape.
  std::vector<Case> Cases;
  for (Sample &S : Samples) {
    S.Call.Signature = Signature;
    if (!S.Call.StatesOutputs && !Op.HasInferShape)
      guessOutputs(S.Call);
    Cases.push_back(S.Call);
    Cases.emplace_back(S.Call).StatesOutputs = !Op.HasInferShape;
  }
  const std::vector<HostAnswer> Answers = askHost(Env, Op, Cases);
  std::vector<Sample> Kept;
  for (auto [Index, S] : enumerate(Samples)) {
    const HostAnswer &AsItIs = Answers[2 * Index],
                     &Inferred = Answers[2 * Index + 1];
    if (!AsItIs.Refusal.empty()) {
      if (FirstRefusal.empty())
        FirstRefusal = AsItIs.Refusal;
      continue;
    }
    const bool Agrees =
        Inferred.Tiling &&
        haveOutputsOfOneSize(AsItIs.Complete, Inferred.Complete);
    S.Call = (Agrees ? Inferred : AsItIs).Complete;
    if (!Agrees && Op.HasInferShape && !AsItIs.Crash &&
        !(S.IsLaunched && Inferred.Tiling))
      S.Call.Doubt =
          "InferShape does not give the outputs of the author's case";
    if (any_of(Op.Inputs, [&](const ophost::Parameter &P) {
          return bitsOf(P.Types[Signature].Type) < 8;
        }))
      S.Call.Doubt =
          "an element is smaller than a byte, and the shape may not suit that";
    Kept.push_back(std::move(S));
  }
  return Kept;
}

/// If the kernel is told only the number of elements, all shapes are alike.
void FamilyFinder::flatten(std::vector<Sample> &Samples) const {
  std::vector<Sample *> Uniform;
  std::vector<Case> Cases;
  for (Sample &S : Samples) {
    if (!isUniform(S.Call))
      continue;
    Uniform.push_back(&S);
    Cases.push_back(S.Call);
    Case &Flat = Cases.emplace_back(S.Call);
    for (Argument &A : llvm::concat<Argument>(Flat.Inputs, Flat.Outputs))
      for (Shape &Extents : A.Shapes)
        Extents = {countOf(Extents)};
  }
  const std::vector<HostAnswer> Answers = askHost(Env, Op, Cases);
  for (auto [Index, S] : enumerate(Uniform)) {
    const HostAnswer &AsItIs = Answers[2 * Index],
                     &Flat = Answers[2 * Index + 1];
    auto Told = [](const ophost::Tiling &T) {
      return std::tie(T.Key, T.BlockDim, T.Data);
    };
    if (AsItIs.Tiling && Flat.Tiling &&
        Told(*AsItIs.Tiling) == Told(*Flat.Tiling)) {
      S->Call = Flat.Complete;
      S->IsFlat = all_equal(map_range(
          S->Call.Inputs, [](const Argument &A) { return A.Shapes; }));
      S->MayBeRearranged &= !S->IsFlat || !Op.Attributes.empty();
    }
  }
}

std::vector<Family> FamilyFinder::find(size_t Signature) {
  if (hasRangeFile())
    return FromFile;
  std::vector<Sample> Own = accepted(FromAuthor, Signature);
  flatten(Own);
  for (Sample &S : Own)
    if (S.MayBeRearranged && S.Call.Doubt.empty())
      S.Call.Doubt = "it goes by a call of an aclnn function, which may give "
                     "the operator other arguments";
  std::vector<Family> All = generalise(Op, Own, /*AreAuthors=*/true);
  if (any_of(All, [](const Family &F) {
        return !F.Sizes.empty() && F.Doubt.empty();
      }))
    return All;

  constexpr size_t MaxMixed = 2;
  std::vector<Sample> Guessed = accepted(guessEqualShapes(Op), Signature);
  if (Guessed.empty())
    Guessed = accepted(Mixed, Signature);
  if (Guessed.empty()) {
    Guessed = accepted(guessMixedShapes(Op), Signature);
    Guessed.resize(std::min(Guessed.size(), MaxMixed));
    Mixed = Guessed;
  }
  flatten(Guessed);
  const bool IsElementwise =
      Op.Attributes.empty() &&
      all_of(Own, [](const Sample &S) { return isUniform(S.Call); });
  for (Sample &S : Guessed)
    if (!FromAuthor.empty() && !(S.IsFlat && IsElementwise))
      S.Call.Doubt = "its shapes are unlike those of the author's cases";
  append_range(All, generalise(Op, Guessed, /*AreAuthors=*/false));
  return All;
}
