#include "words/latest.hpp"

#include <doctest/doctest.h>

namespace heapbeat::words {

TEST_CASE("details keep their numbers when the oldest are dropped") {
  Latest<char> latest{2};
  CHECK(latest.add('a') == 0);
  CHECK(latest.add('b') == 1);
  CHECK(latest.at(0) == 'a');
  CHECK(latest.add('c') == 2);
  CHECK_FALSE(latest.at(0));
  CHECK(latest.at(1) == 'b');
  CHECK(latest.at(2) == 'c');
}

}  // namespace heapbeat::words
