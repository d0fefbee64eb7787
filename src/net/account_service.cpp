#include "net/account_service.h"

#include <cmath>

#include <asio/post.hpp>
#include <curl/curl.h>

#include "net/listener.h"
#include "net/profiles.h"

namespace mobtick::net {
namespace {

constexpr std::size_t kAskingThreads = 8;

std::string take_from_curl(char* text) {
  const std::unique_ptr<char, decltype(&curl_free)> owner(text, curl_free);
  return text != nullptr ? text : "";
}

std::string url_escaped(const std::string& text) {
  return take_from_curl(curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())));
}

/// Whether it is on loopback. It is parsed by what will fetch it, so that the two cannot disagree.
bool check_service_address(const std::string& address) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
  if (curl_url_set(url.get(), CURLUPART_URL, address.c_str(), 0) != CURLUE_OK ||
      address.find_first_of("?#") != std::string::npos)
    fail("the session service must be a URL with no query, not '{}'", address);
  const auto part = [&](CURLUPart which) {
    char* text = nullptr;
    curl_url_get(url.get(), which, &text, 0);
    return take_from_curl(text);
  };
  const std::optional<asio::ip::address> host = parse_host(part(CURLUPART_HOST));
  const bool on_loopback = host && host->is_loopback();
  const std::string scheme = part(CURLUPART_SCHEME);
  if (scheme != "https" && (scheme != "http" || !on_loopback))
    fail("the session service must use https unless it is on loopback, and '{}' does not", address);
  return on_loopback;
}

struct Download {
  const std::atomic<bool>& stopping;
  const std::weak_ptr<const void>& asker;
  std::string body;

  bool is_abandoned() const { return stopping || asker.expired(); }

  static std::size_t on_bytes(char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
    std::string& so_far = static_cast<Download*>(self)->body;
    if (so_far.size() + count > limits::kAccountAnswer) return 0;
    so_far.append(bytes, count);
    return count;
  }
  static int on_progress(void* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return static_cast<Download*>(self)->is_abandoned() ? 1 : 0;
  }
};

}  // namespace

AccountService::AccountService(std::string address, Seconds time_limit)
    : address_(std::move(address)),
      time_limit_(time_limit),
      on_loopback_(check_service_address(address_)),
      threads_(kAskingThreads) {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  if (started != CURLE_OK) fail("libcurl cannot start: {}", curl_easy_strerror(started));
  while (address_.ends_with('/')) address_.pop_back();
}

AccountService::~AccountService() {
  stopping_ = true;
  threads_.join();
}

void AccountService::ask(const std::string& name, const std::string& digest,
                         const std::weak_ptr<const void>& asker, std::function<void(Verdict)> answer) {
  if (questions_ >= limits::kGuests) return answer({.refusal = "Too many are logging in; try again soon"});
  ++questions_;
  const std::string url = fmt::format("{}/session/minecraft/hasJoined?username={}&serverId={}", address_,
                                      url_escaped(name), url_escaped(digest));
  asio::post(threads_, [this, url, asker, answer = std::move(answer)] {
    Verdict verdict{.refusal = "The account service did not confirm your login"};
    try {
      verdict.profile = fetch(url, asker);
    } catch (const std::exception& error) {
      verdict.refusal = fmt::format("The account service failed: {}", error.what());
    }
    --questions_;
    answer(std::move(verdict));
  });
}

std::optional<Profile> AccountService::fetch(const std::string& url,
                                             const std::weak_ptr<const void>& asker) const {
  constexpr long kOk = 200;
  constexpr long kNoContent = 204;
  Download download{stopping_, asker};
  if (download.is_abandoned()) return std::nullopt;
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
  if (!handle) throw std::bad_alloc();
  CURL* curl = handle.get();
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(std::ceil(time_limit_ * 1000)));
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, &Download::on_bytes);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &download);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, &Download::on_progress);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &download);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  // A proxy from the environment would take plain http off this machine.
  if (on_loopback_) curl_easy_setopt(curl, CURLOPT_PROXY, "");

  const CURLcode result = curl_easy_perform(curl);
  if (result == CURLE_WRITE_ERROR) fail("its answer is too long");
  if (result != CURLE_OK) fail("{}", curl_easy_strerror(result));
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  if (status == kNoContent) return std::nullopt;
  if (status != kOk) fail("it answered with status {}", status);
  return parse_account(download.body);
}

}  // namespace mobtick::net
