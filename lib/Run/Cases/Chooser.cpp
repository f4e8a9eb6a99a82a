//===- Chooser.cpp - Choosing the cases to run ----------------------------===//

#include "Cases/Chooser.h"
#include "Cases/Sorting.h"
#include <deque>
#include <random>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

/// Room for 65,536 elements on each of 48 cores, in three tensors.
static constexpr int64_t MaxElements = 10'000'000;
/// What a case may have on average.
static constexpr int64_t MeanElements = 600'000;

namespace {

/// The cases of a family in which one size varies, and the others stay.
struct Line {
  Point Through;
  std::string Size;
};

struct Candidate {
  enum Origin : uint8_t { Start, Random, Swept, Edge };

  Point At;
  Origin From;
  /// Null unless it is on a line.
  const Line *On = nullptr;
  HostAnswer Answer = {};
  /// The elements of all tensors.
  int64_t Elements = 0;
  bool IsChosen = false;

  bool isDoubted() const { return !Answer.Complete.Doubt.empty(); }
  Number position() const { return At.Sizes.at(On->Size); }
  /// What decides which code runs.
  auto variant() const {
    return std::tuple(
        Answer.Tiling ? std::optional(Answer.Tiling->Key) : std::nullopt,
        Answer.Crash ? Answer.Crash->Stack : std::vector<CodeAddress>());
  }
};

class Chooser {
public:
  Chooser(const Environment &Env, const Operator &Op, size_t Signature,
          size_t Count, uint64_t Seed)
      : Env(Env), Op(Op), Signature(Signature), Count(Count), Seed(Seed),
        Engine(Seed + Signature) {}
  Choice choose(ArrayRef<Family> Families);

private:
  std::vector<int64_t> edges() const;
  void addStarts(const Family &F);
  void addLines(const Family &F);
  void propose(Point At, Candidate::Origin From, const Line *On = nullptr);
  void proposeOn(const Line &L, Number Value, Candidate::Origin From);
  void ask();
  void bisectChanges();
  void aimAtTiles();
  template <typename Feature>
  void take(ArrayRef<Candidate *> Ordered, size_t Quota, Feature FeatureOf);
  template <typename List> void shuffle(List &All) {
    llvm::shuffle(All.begin(), All.end(), Engine);
  }

  const Environment &Env;
  const Operator &Op;
  const size_t Signature, Count;
  const uint64_t Seed;
  std::mt19937_64 Engine;
  std::deque<Line> Lines;
  std::set<std::pair<const Family *, NamedNumbers>> Proposed;
  std::vector<Candidate> Pending;
  std::deque<Candidate> Asked;
  std::vector<const Candidate *> Chosen;
  int64_t ChosenElements = 0;
};

} // namespace

/// Around blocks, repeats, cores, shares of UB, and 8-, 12- and 16-bit fields.
std::vector<int64_t> Chooser::edges() const {
  const int64_t Cores = Env.chip().VectorCores;
  const unsigned Bits =
      Op.Inputs.empty() ? 0 : bitsOf(Op.Inputs.front().Types[Signature].Type);
  const int64_t InUB =
      Env.chip().Capacity[size_t(Memory::UB)] * 8 / std::max(Bits, 8U);
  std::vector<int64_t> All = {
      0,    1,    2,       3,         7,       2 * Cores - 1,
      1001, 4001, 100'003, 1'000'003, 1 << 20, Cores * 65536 + 33};
  for (int64_t Edge : std::initializer_list<int64_t>{
           8, 16, 32, 64, 256, 4096, 16384, 32768, 65536, Cores, Cores * 256,
           Cores * 4096, InUB / 8, InUB / 4, InUB / 3, InUB / 2, InUB})
    append_values(All, Edge - 1, Edge, Edge + 1);
  return All;
}

void Chooser::propose(Point At, Candidate::Origin From, const Line *On) {
  std::optional<Case> Made = At.Of->caseFor(At.Sizes, Signature, Seed);
  if (Made && Made->size() <= MaxElements &&
      Proposed.emplace(At.Of, At.Sizes).second)
    Pending.push_back({std::move(At), From, On, {std::move(*Made)}});
}

void Chooser::proposeOn(const Line &L, Number Value, Candidate::Origin From) {
  Point At = L.Through;
  const Size &Allowed = At.Of->Sizes.at(L.Size);
  At.Sizes[L.Size] =
      alignTo(int64_t(std::clamp<Number>(Value, Allowed.Min, Allowed.Max)),
              Allowed.Multiple);
  propose(std::move(At), From, &L);
}

void Chooser::addStarts(const Family &F) {
  for (const NamedNumbers &Start : F.Starts)
    propose({&F, Start}, Candidate::Start);
  if (F.Sizes.size() < 2)
    return;
  const std::vector<int64_t> Edges = edges();
  for (size_t Try = 0; Try < 4 * Count; ++Try) {
    Point At{&F, F.Starts[Try % F.Starts.size()]};
    for (const auto &[Name, Allowed] : F.Sizes)
      // The smaller of two, or the product of all would hardly ever fit.
      if (const int64_t A = Edges[Engine() % Edges.size()],
          B = Edges[Engine() % Edges.size()];
          Allowed.Doubt.empty() && std::min(A, B) > 0)
        At.Sizes[Name] = alignTo(std::min(A, B), Allowed.Multiple);
    propose(std::move(At), Candidate::Random);
  }
}

/// Beside each size, the others are as the author has them, and then small.
void Chooser::addLines(const Family &F) {
  auto Others = [&](int64_t Small) {
    NamedNumbers Values = F.Starts.front();
    for (const auto &[Name, Allowed] : F.Sizes)
      if (Allowed.Doubt.empty())
        Values[Name] = alignTo(std::clamp(Small, Allowed.Min, Allowed.Max),
                               Allowed.Multiple);
    return Values;
  };
  for (const std::string &Name : make_first_range(F.Sizes))
    for (const NamedNumbers &Through : {F.Starts.front(), Others(1), Others(7)})
      for (const Line &L = Lines.emplace_back(Line{{&F, Through}, Name});
           int64_t Value : edges())
        proposeOn(L, Value, Candidate::Swept);
}

void Chooser::ask() {
  std::vector<Case> Cases;
  Cases.reserve(Pending.size());
  for (Candidate &C : Pending)
    Cases.push_back(std::move(C.Answer.Complete));
  for (auto &&[C, Answer] : zip(Pending, askHost(Env, Op, Cases))) {
    C.Answer = std::move(Answer);
    C.Elements = C.Answer.Complete.size();
    Asked.push_back(std::move(C));
  }
  Pending.clear();
}

/// Finds the two sizes between which the key changes, or refusal begins.
void Chooser::bisectChanges() {
  constexpr size_t MaxChanges = 8;
  std::map<std::pair<size_t, Number>, Candidate *> InOrder;
  std::map<const Line *, size_t> Numbers;
  for (Candidate &C : Asked)
    if (C.On && C.position() > 0)
      InOrder[{Numbers.try_emplace(C.On, Numbers.size()).first->second,
               C.position()}] = &C;
  struct Change {
    Candidate *Below, *Above;
  };
  std::vector<Change> Changes;
  std::set<std::pair<decltype(Candidate().variant()),
                     decltype(Candidate().variant())>>
      Seen;
  Candidate *Below = nullptr;
  for (Candidate *Above : make_second_range(InOrder)) {
    if (Below && Below->On == Above->On &&
        Below->variant() != Above->variant() && !Below->isDoubted() &&
        Changes.size() < MaxChanges &&
        Seen.emplace(Below->variant(), Above->variant()).second)
      Changes.push_back({Below, Above});
    Below = Above;
  }
  while (true) {
    std::vector<Change *> Open;
    for (Change &C : Changes) {
      proposeOn(*C.Below->On, (C.Below->position() + C.Above->position()) / 2,
                Candidate::Swept);
      if (Pending.size() > Open.size())
        Open.push_back(&C);
    }
    if (Open.empty())
      break;
    ask();
    for (auto [C, Middle] :
         zip(Open, drop_begin(Asked, Asked.size() - Open.size())))
      (Middle.variant() == C->Below->variant() ? C->Below : C->Above) = &Middle;
  }
  for (Change &C : Changes)
    C.Below->From = C.Above->From = Candidate::Edge;
}

static std::vector<uint32_t> wordsOf(const ophost::Tiling &Chosen) {
  std::vector<uint32_t> Words(Chosen.Data.size() / sizeof(uint32_t));
  std::memcpy(Words.data(), Chosen.Data.data(),
              Words.size() * sizeof(uint32_t));
  return Words;
}

/// A number in the tiling data of the two largest cases of a line is likely to
/// be the length of a tile.
void Chooser::aimAtTiles() {
  constexpr uint32_t MinTile = 64, MaxTile = 1 << 18;
  const int64_t Cores = Env.chip().VectorCores;
  for (const Line &L : Lines) {
    std::map<Number, const Candidate *, std::greater<>> Largest;
    for (const Candidate &C : Asked)
      if (C.On == &L && C.Answer.Tiling && !C.isDoubted())
        Largest[C.position()] = &C;
    if (Largest.size() < 2)
      continue;
    const std::vector<uint32_t> Other =
        wordsOf(*std::next(Largest.begin())->second->Answer.Tiling);
    for (const auto &[Word, Same] :
         zip(wordsOf(*Largest.begin()->second->Answer.Tiling), Other))
      if (const int64_t Tile = Word;
          Word == Same && Word >= MinTile && Word <= MaxTile)
        for (int64_t Value : {Tile, Tile + 1, 2 * Tile, Cores * Tile,
                              Cores * Tile + 1, 2 * Cores * Tile})
          proposeOn(L, Value, Candidate::Edge);
  }
  shuffle(Pending);
  Pending.resize(std::min(Pending.size(), 4 * Count));
  ask();
}

/// Takes the first candidate for each feature that no chosen one has.
template <typename Feature>
void Chooser::take(ArrayRef<Candidate *> Ordered, size_t Quota,
                   Feature FeatureOf) {
  std::set<decltype(FeatureOf(*Ordered.front()))> Seen;
  for (const Candidate *C : Chosen)
    Seen.insert(FeatureOf(*C));
  for (Candidate *C : Ordered) {
    if (!Quota || Chosen.size() == Count)
      return;
    // Small cases always fit.
    const int64_t Room = std::max(
        int64_t(Count) * MeanElements - ChosenElements, MeanElements / 10);
    if (C->IsChosen || C->Elements > Room || !Seen.insert(FeatureOf(*C)).second)
      continue;
    C->IsChosen = true;
    Chosen.push_back(C);
    ChosenElements += C->Elements;
    --Quota;
  }
}

Choice Chooser::choose(ArrayRef<Family> Families) {
  for (const Family &F : Families) {
    addStarts(F);
    addLines(F);
  }
  shuffle(Pending);
  sortBy(Pending,
         [](const Candidate &C) { return C.From != Candidate::Start; });
  Pending.resize(std::min(Pending.size(), 30 * Count));
  ask();
  bisectChanges();
  aimAtTiles();

  Choice Result;
  std::vector<Candidate *> Sure, Doubted;
  for (Candidate &C : Asked) {
    const ArrayRef<int64_t> Keys = Env.Options.TilingKeys;
    if (!C.Answer.Refusal.empty() && Result.FirstRefusal.empty())
      Result.FirstRefusal = C.Answer.Refusal;
    if (C.Answer.Refusal.empty() && C.Elements <= MaxElements &&
        (Keys.empty() || (C.Answer.Tiling &&
                          is_contained(Keys, int64_t(C.Answer.Tiling->Key)))))
      (C.isDoubted() ? Doubted : Sure).push_back(&C);
  }

  auto Variant = [](const Candidate &C) { return C.variant(); };
  auto Itself = [](const Candidate &C) { return &C; };
  // Which fields are 0 shows whether there are tails, and loops.
  auto Zeros = [](const Candidate &C) {
    std::vector<bool> AreZero;
    if (const std::optional<ophost::Tiling> &T = C.Answer.Tiling) {
      AreZero = {T->BlockDim == 0, T->BlockDim == 1};
      append_range(AreZero, map_range(wordsOf(*T), std::logical_not()));
    }
    return std::pair(C.variant(), AreZero);
  };
  auto Scale = [](const Candidate &C) {
    return std::pair(C.variant(), Log2_64(C.Elements + 1) / 2);
  };
  auto Blocks = [](const Candidate &C) {
    return std::pair(Log2_64(C.Elements + 1),
                     C.Answer.Tiling ? C.Answer.Tiling->BlockDim : 0);
  };
  auto Only = [](std::vector<Candidate *> All, auto IsKept) {
    erase_if(All, [&](const Candidate *C) { return !IsKept(*C); });
    return All;
  };
  auto Share = [&](size_t Parts) { return divideCeil(Count, Parts); };
  for (std::vector<Candidate *> *Group : {&Sure, &Doubted}) {
    // What may be invalid gets a small share, if there is anything else.
    const size_t Parts = Group == &Doubted && !Sure.empty() ? 4 : 1;
    std::vector<Candidate *> Ascending = *Group;
    sortBy(Ascending, &Candidate::Elements);
    const std::vector<Candidate *> Descending(Ascending.rbegin(),
                                              Ascending.rend());
    auto IsOfOrigin = [](Candidate::Origin From) {
      return [=](const Candidate &C) { return C.From == From; };
    };
    take(Ascending, Share(4 * Parts), Variant);
    take(Only(Ascending, IsOfOrigin(Candidate::Start)), Share(12 * Parts),
         Itself);
    if (Parts == 1) {
      take(Only(Descending,
                [](const Candidate &C) {
                  return C.Elements <= MaxElements / 3;
                }),
           1, Itself);
      take(Only(*Group, IsOfOrigin(Candidate::Edge)), Share(5), Itself);
    }
    // Where one extent is most likely to fill UB, or a field.
    std::vector<Candidate *> Long = Only(Ascending, [](const Candidate &C) {
      return C.On && C.Elements <= MeanElements;
    });
    sortBy(Long, [](const Candidate *C) { return -C->position(); });
    take(Long, Share(Parts == 1 ? 6 : 12), [](const Candidate &C) {
      return C.On ? std::tuple(C.At.Of, C.On->Size, C.position() > 40'000)
                  : std::tuple(C.At.Of, std::string(), false);
    });
    take(Ascending, Share(6 * Parts), Zeros);
  }
  for (const std::vector<Candidate *> &Group : {Sure, Doubted}) {
    take(Group, Count, Scale);
    take(Group, Count, Blocks);
    take(Group, Count, Itself);
  }

  sortBy(Chosen, [](const Candidate *C) {
    return std::pair(C->isDoubted(), C->Elements);
  });
  for (const Candidate *C : Chosen)
    Result.Points.push_back(C->At);
  return Result;
}

Choice run::chooseCases(const Environment &Env, const Operator &Op,
                        ArrayRef<Family> Families, size_t Signature,
                        size_t Count, uint64_t Seed) {
  return Chooser(Env, Op, Signature, Count, Seed).choose(Families);
}
