#include "store/save_tables.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "store/stored_file.h"

namespace mobtick {
namespace {

constexpr std::array<std::string_view, 4> kSavedTerrains{"void", "flat", "hills", "fractal"};
constexpr std::array<std::string_view, 4> kSavedPresences{"passing", "lasting", "viewer", "logged_off"};

FileLayout save_layout() {
  const std::string entity_columns =
      "(tick_order INTEGER, uuid TEXT, type TEXT, name TEXT, presence TEXT, chunk INTEGER REFERENCES chunks, "
      "x REAL, y REAL, z REAL, data BLOB)";
  return {StoredKind::Save,
          {"header(terrain TEXT, seed INTEGER, time INTEGER, data BLOB)",
           "chunks(id INTEGER PRIMARY KEY, path TEXT, blocks BLOB, machines BLOB)",
           "containers(chunk INTEGER REFERENCES chunks, x INTEGER, y INTEGER, z INTEGER, stacks BLOB)",
           "entities" + entity_columns, "players" + entity_columns}};
}

class SaveWriter {
 public:
  SaveWriter(Database& database, const EntityNames& names)
      : names_(names),
        header_(database, "INSERT INTO header VALUES(?, ?, ?, ?)"),
        chunks_(database, "INSERT INTO chunks VALUES(?, ?, ?, ?)"),
        containers_(database, "INSERT INTO containers VALUES(?, ?, ?, ?, ?)"),
        entities_(database, "INSERT INTO entities VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
        players_(database, "INSERT INTO players VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)") {}

  void add(const SavedHeader& header) {
    std::optional<std::string_view> terrain;
    if (header.recipe.terrain) terrain = kSavedTerrains.at(static_cast<int>(*header.recipe.terrain));
    header_.insert(terrain, static_cast<std::int64_t>(header.def.seed), header.def.time,
                   Packed{to_bytes(header)});
  }

  void add(const SavedChunk& chunk) {
    const ChunkRecord& record = chunk.record;
    const std::string blocks = record.blocks ? to_bytes(*record.blocks) : "";
    const std::string machines = record.machines.empty() ? "" : to_bytes(record.machines);
    chunks_.insert(++chunk_id_, to_string(chunk.path), null_if_empty(blocks), null_if_empty(machines));
    for (const auto& [step, stacks] : record.containers) {
      const BlockPos cell = cell_of(step);
      containers_.insert(chunk_id_, cell.x, cell.y, cell.z, Packed{to_bytes(stacks)});
    }
    for (const StoredEntity& entity : record.entities) add(entity);
  }

 private:
  static std::optional<Packed> null_if_empty(std::string_view bytes) {
    return bytes.empty() ? std::nullopt : std::optional(Packed{bytes});
  }

  void add(const StoredEntity& entity) {
    std::optional<std::string_view> name;
    if (const auto found = names_.find(entity.uuid); found != names_.end()) name = found->second;
    Statement& table = entity.type == "player"_entity ? players_ : entities_;
    table.insert(static_cast<std::int64_t>(entity.order), to_string(entity.uuid), name_of(entity.type), name,
                 kSavedPresences.at(static_cast<int>(entity.presence)), chunk_id_, entity.pos.x, entity.pos.y,
                 entity.pos.z, Packed{entity.data});
  }

  const EntityNames& names_;
  Statement header_;
  Statement chunks_;
  Statement containers_;
  Statement entities_;
  Statement players_;
  std::int64_t chunk_id_ = 0;
};

Uuid saved_uuid(std::string_view text) {
  constexpr std::string_view kForm = "00000000-0000-0000-0000-000000000000";
  Archive::require(text.size() == kForm.size(), "a UUID is malformed");
  Uuid uuid;
  for (std::size_t place = 0; place < text.size(); ++place) {
    if (kForm[place] == '-' && text[place] == '-') continue;
    unsigned digit = 0;
    const bool is_digit = std::from_chars(&text[place], &text[place] + 1, digit, 16).ec == std::errc();
    Archive::require(is_digit && kForm[place] != '-', "a UUID is malformed");
    uuid = {uuid.high << 4 | uuid.low >> 60, uuid.low << 4 | digit};
  }
  return uuid;
}

Presence saved_presence(std::string_view text) {
  const auto* const found = std::ranges::find(kSavedPresences, text);
  Archive::require(found != kSavedPresences.end(), "a presence is unknown");
  return static_cast<Presence>(found - kSavedPresences.begin());
}

ChunkRecord& take_chunk(Statement& row, SavedState& state) {
  return state.chunks[row.integer(1, std::ssize(state.chunks)) - 1].record;
}

void read_saved_header(Database& database, SavedState& state) {
  Statement row(database, "SELECT data FROM header");
  Archive::require(row.next_row(), "the header is missing");
  state.header = from_bytes<SavedHeader>(row.unpacked(), state.format);
  Archive::require(!row.next_row(), "there are two headers");
}

void read_saved_chunks(Database& database, SavedState& state) {
  for (Statement row(database, "SELECT * FROM chunks"); row.next_row();) {
    Archive::require(row.integer() == std::ssize(state.chunks) + 1, "a chunk is missing");
    const std::string_view path = row.text();
    // A few letters could otherwise ask for a million steps.
    Archive::require(!path.contains('*'), "a path is not written out");
    SavedChunk chunk{parse_path(path)};
    Archive::require(state.chunks.empty() || state.chunks.back().path < chunk.path,
                     "chunks are out of order");
    if (!row.skip_null())
      chunk.record.blocks = std::make_shared<Section>(from_bytes<Section>(row.unpacked(), state.format));
    if (!row.skip_null())
      chunk.record.machines = from_bytes<std::vector<MachineNote>>(row.unpacked(), state.format);
    state.chunks.push_back(std::move(chunk));
  }
}

void read_saved_containers(Database& database, SavedState& state) {
  for (Statement row(database, "SELECT * FROM containers"); row.next_row();) {
    ChunkRecord& record = take_chunk(row, state);
    BlockPos cell;
    for (int* part : {&cell.x, &cell.y, &cell.z}) *part = static_cast<int>(row.integer(0, 15));
    auto stacks = from_bytes<std::vector<StoredStack>>(row.unpacked(), state.format);
    Archive::require(record.containers.emplace(step_to(cell), std::move(stacks)).second,
                     "two containers are in one place");
  }
}

void read_saved_entities(Database& database, const std::string& table, SaveFile& save) {
  for (Statement row(database, "SELECT * FROM " + table); row.next_row();) {
    StoredEntity entity;
    entity.order = static_cast<std::uint64_t>(row.integer());
    entity.uuid = saved_uuid(row.text());
    entity.type = parse_entity_type(row.text());
    Archive::require((entity.type == "player"_entity) == (table == "players"),
                     "an entity is in the wrong table");
    if (!row.skip_null()) save.named[entity.uuid] = {std::string(row.text()), entity.type};
    entity.presence = saved_presence(row.text());
    ChunkRecord& record = take_chunk(row, save.state);
    entity.pos = {row.real(), row.real(), row.real()};
    entity.data = row.unpacked();
    record.entities.push_back(std::move(entity));
  }
}

}  // namespace

void write_save_file(const std::filesystem::path& file, const SavedState& state, const EntityNames& names) {
  write_stored(file, save_layout(), state.format, [&](Database& database) {
    SaveWriter writer(database, names);
    writer.add(state.header);
    for (const SavedChunk& chunk : state.chunks) writer.add(chunk);
  });
}

SaveFile read_save_file(const std::filesystem::path& file) {
  SaveFile save;
  read_stored(file, save_layout(), [&](Database& database, int format) {
    save.state.format = format;
    read_saved_header(database, save.state);
    read_saved_chunks(database, save.state);
    read_saved_containers(database, save.state);
    read_saved_entities(database, "entities", save);
    read_saved_entities(database, "players", save);
  });
  for (SavedChunk& chunk : save.state.chunks) {
    std::vector<StoredEntity>& entities = chunk.record.entities;
    if (!std::ranges::is_sorted(entities, {}, &StoredEntity::order))
      std::ranges::sort(entities, {}, &StoredEntity::order);
  }
  return save;
}

}  // namespace mobtick
