#pragma once

#include <cstdint>

namespace heapbeat {

/// The lines that a class may strike out, to see why they are there. The executor asks `Probe::keeps` at each, and
/// the library's probe says yes at compile time.
enum class Rule : std::uint8_t {
  sift_up_on_remove,
  sequence_tie_break,
  signal_on_new_head,
  depose_leader,
  signal_after_take,
  single_leader,
  recheck_after_offer,
  delay_cap,
  rescue_stranded_task,
};

class RuleSet {
 public:
  bool has(Rule rule) const { return (bits_ & bit(rule)) != 0; }
  bool empty() const { return bits_ == 0; }
  void add(Rule rule) { bits_ |= bit(rule); }
  void toggle(Rule rule) { bits_ ^= bit(rule); }

  bool operator==(const RuleSet&) const = default;

 private:
  static unsigned bit(Rule rule) { return 1U << static_cast<unsigned>(rule); }

  unsigned bits_ = 0;
};

}  // namespace heapbeat
