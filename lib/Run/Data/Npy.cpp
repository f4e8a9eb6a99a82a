//===- Npy.cpp - NumPy's files --------------------------------------------===//

#include "Data/Npy.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

static constexpr StringRef Magic = "\x93NUMPY";

/// What follows a key of the header, which is a dictionary of Python.
static StringRef fieldOf(StringRef Header, StringRef Key) {
  return Header.split(Key).second.split(':').second.ltrim();
}

static Expected<Array> parse(StringRef File) {
  constexpr size_t VersionBytes = 2;
  if (!File.consume_front(Magic) ||
      File.size() < VersionBytes + sizeof(uint32_t))
    return createStringError("it is not a .npy file");
  const char *Length = File.data() + VersionBytes;
  const bool IsFirstVersion = File.front() == 1;
  const size_t HeaderBytes = IsFirstVersion ? support::endian::read16le(Length)
                                            : support::endian::read32le(Length);
  File = File.drop_front(VersionBytes + (IsFirstVersion ? 2 : 4));
  const StringRef Header = File.take_front(HeaderBytes),
                  Data = File.substr(HeaderBytes);

  const StringRef Descr =
      fieldOf(Header, "descr").substr(1).take_until([](char C) {
        return C == '\'' || C == '"';
      });
  if (Descr.starts_with(">"))
    return createStringError(
        "it is big-endian; save it in little-endian order");
  const auto *Known = find_if(allEncodings(), [&](const Encoding &E) {
    return !E.InNumPy.empty() && E.InNumPy == Descr.substr(1);
  });
  if (Known == allEncodings().end())
    return createStringError("ascc does not read its type, '" + Descr +
                             "'; save it as float32 and give --dtype");
  if (fieldOf(Header, "fortran_order").starts_with("True"))
    return createStringError(
        "it is in Fortran order; save numpy.ascontiguousarray of it");

  Array Read{Known->Type, {}, {}};
  StringRef Tuple = fieldOf(Header, "shape");
  if (!Tuple.consume_front("("))
    return createStringError("its header has no shape");
  for (StringRef Extent : split(Tuple.split(')').first, ','))
    if (!Extent.trim().empty() &&
        (!to_integer(Extent.trim(), Read.Extents.emplace_back(), 10) ||
         Read.Extents.back() < 0))
      return createStringError("its shape is not a list of numbers");
  const int64_t Needed = bytesOf(Read.Type, Read.Extents);
  if (int64_t(Data.size()) != Needed)
    return createStringError(ascc::concat("its shape needs ",
                                          counted(Needed, "byte"),
                                          ", but it has ", Data.size()));
  Read.Data.assign(Data.bytes_begin(), Data.bytes_end());
  return Read;
}

Expected<Array> run::readNpy(const std::string &Path) {
  auto File = errorOrToExpected(MemoryBuffer::getFile(Path));
  Expected<Array> Read = File ? parse((*File)->getBuffer()) : File.takeError();
  if (!Read)
    return createStringError("cannot read '" + Path +
                             "': " + toString(Read.takeError()));
  return Read;
}

std::string run::toNpy(const Array &Tensor) {
  const Encoding As = encodingOf(Tensor.Type);
  if (As.Is == Encoding::Opaque)
    return toNpy({DataType::DT_UINT8,
                  bitsOf(Tensor.Type) == 8 ? Tensor.Extents
                                           : Shape{int64_t(Tensor.Data.size())},
                  Tensor.Data});
  if (As.InNumPy.empty())
    return toNpy(convert(Tensor, Tensor.Type == DataType::DT_COMPLEX32
                                     ? DataType::DT_COMPLEX64
                                     : DataType::DT_FLOAT));

  std::string Header =
      ascc::concat("{'descr': '", As.Width == 1 ? "|" : "<", As.InNumPy,
                   "', 'fortran_order': False, 'shape': (");
  for (int64_t Extent : Tensor.Extents)
    Header += ascc::concat(Extent, ", ");
  Header += "), }";
  // The elements start on a boundary.
  constexpr size_t Alignment = 64, BytesBeforeHeader = 10;
  Header.resize(alignTo(BytesBeforeHeader + Header.size() + 1, Alignment) -
                    BytesBeforeHeader,
                ' ');
  Header.back() = '\n';
  const std::string VersionAndLength = {1, 0, char(Header.size()),
                                        char(Header.size() >> 8)};
  return ascc::concat(Magic, VersionAndLength, Header,
                      toStringRef(Tensor.Data));
}
