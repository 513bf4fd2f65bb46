#include "words/code/java_text.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "format/spelling.hpp"
#include "support/utf8.hpp"

namespace heapbeat::words {
namespace {

/// Java's keywords, the methods of Object, and all that assets/java/Demo.java.in or a step's line mentions.
constexpr std::string_view reserved_in_java =
    " abstract assert boolean break byte case catch char class const continue default do double else enum extends false"
    " final finally float for goto if implements import instanceof int interface long native new null package permits"
    " private protected public record return sealed short static strictfp super switch synchronized this throw throws"
    " transient true try var void volatile while yield clone equals finalize getClass hashCode notify notifyAll"
    " toString wait args between call e i j k n endAt keep log main nth pool queue random run spin start startedAt "
    "task "
    "Body "
    "Callable"
    " ArrayList AtomicInteger Collections Exception Future IllegalStateException Integer InterruptedException List"
    " Locale Long Object PoolQueue Map LinkedHashMap Override RejectedExecutionException Runnable RuntimeException "
    "ScheduledThreadPoolExecutor"
    " SplittableRandom String SuppressWarnings System Thread ThreadPoolExecutor java"
    " DAYS HOURS MINUTES SECONDS MILLISECONDS MICROSECONDS NANOSECONDS ";

/// The letters of a few widely used scripts. Java takes more, but which depends on its version of Unicode.
bool is_java_letter(char32_t code) {
  constexpr std::u32string_view ranges = U"AZazÀÖØöøɏαωАяぁゖァヺ一龥가힣";
  for (std::size_t at = 0; at < ranges.size(); at += 2) {
    if (code >= ranges[at] && code <= ranges[at + 1]) return true;
  }
  return false;
}

struct JavaUnit {
  std::string_view name;
  std::int64_t nanos;
};

constexpr JavaUnit java_millis{"MILLISECONDS", 1'000'000};
constexpr std::array java_units{JavaUnit{"DAYS", 86'400'000'000'000},
                                JavaUnit{"HOURS", 3'600'000'000'000},
                                JavaUnit{"MINUTES", 60'000'000'000},
                                JavaUnit{"SECONDS", 1'000'000'000},
                                java_millis,
                                JavaUnit{"MICROSECONDS", 1'000},
                                JavaUnit{"NANOSECONDS", 1}};

bool is_whole_in(const format::Amount& amount, const JavaUnit& unit) {
  return amount.low % unit.nanos == 0 && amount.high % unit.nanos == 0;
}

/// A range is drawn in milliseconds or finer, as play::Random draws it.
JavaUnit unit_for(std::initializer_list<format::Amount> amounts) {
  const bool is_zero = std::ranges::all_of(amounts, [](const auto& it) { return it.low == 0 && it.high == 0; });
  return *std::ranges::find_if(java_units, [&](const JavaUnit& unit) {
    return (!is_zero || unit.nanos <= 1'000'000'000) && std::ranges::all_of(amounts, [&](const format::Amount& it) {
             return is_whole_in(it, unit) && (!it.is_range || unit.nanos <= java_millis.nanos);
           });
  });
}

std::string amount_in(const format::Amount& amount, const JavaUnit& unit) {
  if (!amount.is_range) return java_number(amount.low / unit.nanos);
  const std::int64_t grid = unit_for({amount}).nanos;
  const std::string draw =
      fmt::format("between({}, {})", java_number(amount.low / grid), java_number(amount.high / grid));
  return grid == unit.nanos ? draw : fmt::format("{} * {}", draw, grid / unit.nanos);
}

}  // namespace

std::string JavaNames::claim(std::string_view wanted, std::string_view prefix) {
  constexpr std::size_t most_bytes = 60;
  std::string name;
  for (bool begins_word = false; !wanted.empty() && name.size() < most_bytes;) {
    const auto [code, bytes] = take_character(wanted);
    const bool is_kept = is_java_letter(code) || (code >= '0' && code <= '9') || (code == '_' && !name.empty());
    if (is_kept)
      name += begins_word && code >= 'a' && code <= 'z' ? std::string(1, static_cast<char>(code - 'a' + 'A')) : bytes;
    begins_word = !is_kept && !name.empty();
  }
  if (name.empty() || format::starts_with_digit(name)) name.insert(0, prefix);
  const bool is_counter = name.starts_with("pass") && name.size() > 4 && format::is_digit(name[4]);
  if (is_counter || reserved_in_java.contains(" " + name + " ")) name += '_';
  // The count of names so far is a suffix that is nearly always free at the first try.
  for (const std::string stem = name; !taken_.insert(name).second;)
    name += name == stem && !taken_.contains(stem + "2") ? "2" : fmt::format("_{}", taken_.size());
  return name;
}

std::string java_string(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '"' || byte == '\\') literal += '\\';
    literal += code < ' ' || code == 0x7F ? fmt::format("\\{:03o}", code) : std::string(1, byte);
  }
  return literal + '"';
}

std::string java_in_ascii(std::string_view source) {
  std::string ascii;
  while (!source.empty()) {
    const std::uint32_t code = take_character(source).code;
    if (code < 0x80) {
      ascii += static_cast<char>(code);
    } else if (code < 0x10000) {
      ascii += fmt::format("\\u{:04x}", code);
    } else {
      ascii += fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
    }
  }
  return ascii;
}

std::string java_number(std::int64_t number) {
  if (number == INT64_MAX) return "Long.MAX_VALUE";
  return fmt::format("{}{}", number, number > INT32_MAX || number < INT32_MIN ? "L" : "");
}

std::string java_durations(std::initializer_list<format::Amount> amounts) {
  const JavaUnit unit = unit_for(amounts);
  std::string arguments;
  for (const format::Amount& amount : amounts) arguments += amount_in(amount, unit) + ", ";
  return arguments.append(unit.name);
}

std::string java_sleep(const format::Amount& span) {
  if (span.low >= 0 && is_whole_in(span, java_millis))
    return fmt::format("Thread.sleep({});", amount_in(span, java_millis));
  const JavaUnit unit = unit_for({span});
  return fmt::format("{}.sleep({});", unit.name, amount_in(span, unit));
}

std::string java_setter(const format::Setting& setting) {
  using Key = format::Setting::Key;
  constexpr std::array policies{"Abort", "Discard", "DiscardOldest", "CallerRuns"};
  const bool is_on = setting.value != 0;
  switch (setting.key) {
    case Key::workers: return fmt::format("setCorePoolSize({})", setting.value);
    case Key::max_workers: return fmt::format("setMaximumPoolSize({})", setting.value);
    case Key::keep_alive: return fmt::format("setKeepAliveTime({})", java_durations({{setting.value, setting.value}}));
    case Key::idle_timeout: return fmt::format("allowCoreThreadTimeOut({})", is_on);
    case Key::remove_on_cancel: return fmt::format("setRemoveOnCancelPolicy({})", is_on);
    case Key::run_delayed_after_shutdown:
      return fmt::format("setExecuteExistingDelayedTasksAfterShutdownPolicy({})", is_on);
    case Key::run_periodic_after_shutdown:
      return fmt::format("setContinueExistingPeriodicTasksAfterShutdownPolicy({})", is_on);
    case Key::on_reject: break;
  }
  return fmt::format("setRejectedExecutionHandler(new ThreadPoolExecutor.{}Policy())", policies.at(setting.value));
}

}  // namespace heapbeat::words
