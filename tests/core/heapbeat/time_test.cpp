#include "heapbeat/time.hpp"

#include <chrono>

#include <doctest/doctest.h>

namespace heapbeat {

TEST_CASE("a Duration rounds up, and saturates instead of overflowing") {
  CHECK(Duration{std::chrono::seconds{2}}.nanos.count() == 2'000'000'000);
  CHECK(Duration{std::chrono::duration<double, std::nano>{0.25}}.nanos.count() == 1);
  CHECK(Duration{std::chrono::hours::max()}.nanos == forever);
  CHECK(Duration{std::chrono::hours::min()}.nanos == -forever);
}

TEST_CASE("a deadline lies between now and forever") {
  CHECK(deadline_after(Nanos{5}, Nanos{2}) == Nanos{7});
  CHECK(deadline_after(Nanos{5}, forever) == forever);
  CHECK(deadline_after(Nanos{5}, -forever) == Nanos{5});
}

}  // namespace heapbeat
