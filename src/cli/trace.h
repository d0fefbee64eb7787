// The trace, as JSON Lines. docs/command-line.md lists its fields.
#pragma once

#include <string_view>
#include <vector>

#include "cli/commands.h"
#include "cli/trace_file.h"
#include "scenario/runner.h"

namespace mobtick {

/// Every call throws InputError if the file cannot be written.
class TraceWriter {
 public:
  /// Creates or empties the file.
  TraceWriter(const TraceOptions& options, Runner& runner);

  /// Writes the tick that has just finished: its events, then its entities in tick order.
  void write_tick();
  void close() { out_.close(); }

 private:
  void write_refusals();
  void write_events_in(const Simulation& space);
  void write_ids();
  void write_harm(const Events& events);
  void write_gains(const Events& events);
  void write_item_events(std::string_view event, const std::vector<ItemEvent>& all);
  void write_removals(const Events& events);

  bool is_explained(const Entity& entity) const;
  void begin_event(std::string_view event);
  /// Begins no line, and returns false, unless one of the two is traced. `other` goes under `role`.
  bool begin_event_of(std::string_view event, const Who& subject, std::string_view role = {},
                      const Who& other = {});

  TraceOptions options_;
  Runner& runner_;
  TraceFile out_;
  std::int64_t tick_ = 0;
};

}  // namespace mobtick
