#include "formats/source.h"

#include <algorithm>
#include <system_error>

#include "codec/decompressor.h"
#include "core/names.h"
#include "formats/anvil.h"
#include "formats/bounds.h"
#include "formats/builds.h"
#include "formats/input_file.h"
#include "formats/world_folder.h"

namespace mobtick {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

[[noreturn]] void refuse_as_unknown() {
  fail("it is not a world, a region, or a .schem, .litematic or structure file");
}

/// How a file of NBT is compressed; empty for a region.
std::optional<Compression> recognise(const InputFile& file) {
  constexpr std::uint64_t kTellingBytes = 32;
  constexpr int kHighestRegionByte = 4;  // The top byte of a sector number, in a file of 1 GiB.
  if (file.size() == 0) fail("the file is empty");
  const std::vector<std::uint8_t> bytes = file.read(0, std::min(file.size(), kTellingBytes));
  const std::string_view start = as_text(bytes);

  if (start.starts_with("\x1f\x8b")) return Compression::Gzip;
  if (start.starts_with("\x78")) return Compression::Zlib;
  if (start.starts_with("PK")) {
    fail("it is a zip archive: unpack a Java Edition world first; a Bedrock .mcworld cannot be read");
  }
  // The first key of a .mcstructure, with its length in little-endian order.
  if (start.contains("\x0e\0format_version"sv)) refuse_as_bedrock();
  if (bytes[0] == static_cast<std::uint8_t>(nbt::Type::Compound)) return Compression::None;
  if (bytes[0] > kHighestRegionByte) refuse_as_unknown();
  return std::nullopt;
}

std::string read_any_build(nbt::Tag root, BuildSite& site) {
  const nbt::Tag schematic = root.find("Schematic") ? root.at("Schematic") : root;
  if (schematic.find("Blocks").type() == nbt::Type::ByteArray) refuse_as_too_old();  // MCEdit's format.
  if (schematic.find("Width")) return read_sponge(schematic, site);
  if (root.find("Regions")) return read_litematic(root, site);
  if (root.find("size")) return read_structure(root, site);
  if (root.find("Data").type() == nbt::Type::Compound && root.at("Data").find("LevelName")) {
    fail("it holds only a world's settings; give the folder that it is in");
  }
  refuse_as_unknown();
}

SourceReport read_build(const InputFile& file, Compression compression, const ImportOptions& options,
                        const StandIns& stand_ins, Sink& sink) {
  constexpr std::size_t kMebibytes = bounds::kBuildBytes / bounds::kMebibyte;
  if (options.area) fail("a build is loaded whole, so 'area' is only for worlds");
  if (file.size() > bounds::kBuildBytes) fail("it is larger than {} MiB", kMebibytes);
  const std::vector<std::uint8_t> stored = file.read(0, file.size());
  Decompressor decompressor;
  const std::optional<Bytes> unpacked = decompressor.unpack(compression, stored, bounds::kBuildBytes);
  if (!unpacked) fail("it unpacks to more than {} MiB", kMebibytes);

  nbt::Document document;
  Translator translator(stand_ins);
  BuildSite site(options.at.value_or(BlockPos()), translator, sink);
  return {read_any_build(document.parse(*unpacked), site), translator.findings()};
}

SourceReport read_any(const fs::path& path, const ImportOptions& options, Sink& sink) {
  const std::string name = printable(path);
  const StandIns stand_ins(options.replace);
  if (std::error_code ignored; fs::is_directory(path, ignored)) {
    const AnvilFiles files = naming(name, [&] { return files_of_folder(path); });
    return {"anvil-world", read_anvil(path, files, options, stand_ins, sink)};
  }
  const InputFile file = naming(name, [&] { return InputFile(path); });
  if (const std::optional<Compression> compression = naming(name, [&] { return recognise(file); })) {
    return naming(name, [&] { return read_build(file, *compression, options, stand_ins, sink); });
  }
  return {"anvil-region", read_anvil(path, files_of_region(path), options, stand_ins, sink)};
}

}  // namespace

SourceReport read_source(const fs::path& path, const ImportOptions& options, Sink& sink) {
  SourceReport report = read_any(path, options, sink);
  naming(printable(path), [&] { report.findings.require_known_names(); });
  for (const auto& [name, stand_in] : options.replace) {
    if (report.findings.was_replaced(plain_name(name))) continue;
    report.findings.remark(fmt::format(
        "the stand-in for {} was not used: nothing that was read is stored under that name", quote(name)));
  }
  return report;
}

}  // namespace mobtick
