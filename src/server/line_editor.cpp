#include "server/line_editor.h"

#include <algorithm>
#include <clocale>
#include <condition_variable>
#include <cwchar>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include <fmt/ranges.h>
#include <histedit.h>
#include <poll.h>
#include <unistd.h>

namespace mobtick::server {
namespace {

std::string common_start(const std::vector<std::string>& words) {
  std::string start = words.front();
  for (const std::string& word : words) start.erase(std::ranges::mismatch(start, word).in1, start.end());
  return start;
}

}  // namespace

class LineEditor::Typist {
 public:
  explicit Typist(const net::ErrorLog& log) : log_(log) {}

  std::vector<std::string> take_lines() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(lines_, {});
  }

  void offer(const std::function<std::vector<std::string>(std::string_view)>& complete) {
    const std::scoped_lock lock(mutex_);
    if (!question_) return;
    answer_ = complete(*std::exchange(question_, std::nullopt));
    answered_.notify_one();
  }

 private:
  static Typist& of(EditLine* editor) {
    void* typist = nullptr;
    el_get(editor, EL_CLIENTDATA, &typist);
    return *static_cast<Typist*>(typist);
  }

  void read_lines(const std::stop_token& stop) {
    constexpr int kLinesRemembered = 1000;
    stop_ = stop;
    // For this thread alone, as the rest of the program must not depend on a locale.
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    uselocale(utf8);
    editor_ = el_init("mobtick", stdin, stdout, stderr);
    History* earlier = history_init();
    HistEvent event{};
    history(earlier, &event, H_SETSIZE, kLinesRemembered);
    set_up(earlier);

    int length = 0;
    while (const char* line = el_gets(editor_, &length)) {
      if (stop_.stop_requested()) break;
      history(earlier, &event, H_ENTER, line);
      const std::scoped_lock lock(mutex_);
      lines_.emplace_back(line, std::string_view(line).find_last_not_of('\n') + 1);
    }

    el_end(editor_);
    history_end(earlier);
    uselocale(LC_GLOBAL_LOCALE);
    if (utf8 != nullptr) freelocale(utf8);
  }

  void set_up(History* earlier) {
    el_set(editor_, EL_CLIENTDATA, this);
    el_set(editor_, EL_EDITOR, "emacs");
    el_set(editor_, EL_HIST, history, earlier);
    el_set(editor_, EL_PROMPT, +[](EditLine* /*editor*/) { return ""; });
    el_set(editor_, EL_GETCFN, +[](EditLine* editor, wchar_t* key) { return of(editor).read_key(*key); });
    // The narrow call would leak copies of the two texts.
    el_wset(
        editor_, EL_ADDFN, L"complete", L"",
        +[](EditLine* editor, int /*key*/) { return of(editor).complete(); });
    el_set(editor_, EL_BIND, "^I", "complete", nullptr);
  }

  /// Returns 1, or 0 at the end.
  int read_key(wchar_t& key) {
    constexpr int kMillisecondsBetweenLooks = 50;
    std::mbstate_t state{};
    while (!stop_.stop_requested()) {
      const LineInfo& line = *el_line(editor_);
      const std::uint64_t writes = log_.writes();
      if (std::exchange(writes_seen_, writes) != writes && line.lastchar != line.buffer)
        el_set(editor_, EL_REFRESH);

      pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
      if (poll(&input, 1, kMillisecondsBetweenLooks) <= 0) continue;
      char byte = 0;
      if (read(STDIN_FILENO, &byte, 1) != 1) break;
      const std::size_t used = std::mbrtowc(&key, &byte, 1, &state);
      if (used <= 1) return 1;
      if (used == static_cast<std::size_t>(-1)) state = {};
    }
    return 0;
  }

  unsigned char complete() {
    const LineInfo& line = *el_line(editor_);
    const std::string typed(line.buffer, line.cursor);
    const std::vector<std::string> words = ask(typed);
    if (words.empty()) return CC_REFRESH_BEEP;

    const std::size_t start = std::max<std::size_t>(typed.rfind(' ') + 1, typed.starts_with('/') ? 1 : 0);
    const std::string longer = words.size() == 1 ? words.front() + " " : common_start(words);
    if (words.size() > 1 && longer.size() <= typed.size() - start) {
      fmt::print("\n{}\n", fmt::join(words, "  "));
      return CC_REDISPLAY;
    }
    el_deletestr(editor_, static_cast<int>(std::mbstowcs(nullptr, &typed[start], 0)));
    el_insertstr(editor_, longer.c_str());
    return CC_REFRESH;
  }

  std::vector<std::string> ask(const std::string& line) {
    std::unique_lock lock(mutex_);
    question_ = line;
    answered_.wait(lock, stop_, [this] { return !question_; });
    return std::exchange(answer_, {});
  }

  const net::ErrorLog& log_;
  std::uint64_t writes_seen_ = 0;
  EditLine* editor_ = nullptr;
  std::stop_token stop_;

  std::mutex mutex_;
  std::condition_variable_any answered_;
  std::vector<std::string> lines_;
  std::optional<std::string> question_;
  std::vector<std::string> answer_;

  std::jthread thread_{
      [this](const std::stop_token& stop) { read_lines(stop); }};  // Last, as it uses the rest.
};

bool LineEditor::is_possible() { return isatty(STDOUT_FILENO) == 1 && tcgetpgrp(STDIN_FILENO) == getpgrp(); }

LineEditor::LineEditor(const net::ErrorLog& log) : typist_(std::make_unique<Typist>(log)) {}
LineEditor::~LineEditor() = default;

std::vector<std::string> LineEditor::take_lines() { return typist_->take_lines(); }

void LineEditor::offer(const std::function<std::vector<std::string>(std::string_view line)>& complete) {
  typist_->offer(complete);
}

}  // namespace mobtick::server
