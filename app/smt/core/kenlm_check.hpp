// KenLM trusts the indices inside a binary model, so a damaged one crashes it. This checks every
// index that a lookup follows. Damaged probabilities cannot be noticed, but do no such harm.
#pragma once
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace kenlm {

class BinaryCheck {
 public:
  // Anything but a binary model passes: KenLM's own readers will judge it.
  static void run(std::string_view file) {
    if (file.rfind("mmap lm http://kheafield.com/code format version 5\n", 0) == 0)
      BinaryCheck(file).check();
  }

 private:
  enum Type { kProbing, kRestProbing, kTrie, kQuantisedTrie, kArrayTrie, kQuantisedArrayTrie };
  static constexpr uint64_t kOrderAt = 88, kMultiplierAt = 92, kTypeAt = 96, kCountsAt = 108;

  explicit BinaryCheck(std::string_view file) : file_(file) {}

  void check() {
    const uint64_t order = read<uint8_t>(kOrderAt), type = read<uint32_t>(kTypeAt);
    if (order > 6) throw std::runtime_error("its order is above 6");
    require(order >= 2 && type <= kQuantisedArrayTrie);
    for (uint64_t n = 0; n < order; ++n) {
      counts_.push_back(read<uint64_t>(kCountsAt + 8 * n));
      require(counts_.back() < file_.size() * 8);
    }
    at_ = aligned(kCountsAt + 8 * order);
    if (type < kTrie) return check_probing();
    check_trie(type == kQuantisedTrie || type == kQuantisedArrayTrie, type >= kArrayTrie);
  }

  // Its only indices are those of the vocabulary: a version, a bound, then buckets of 12 bytes.
  void check_probing() const {
    const float multiplier = read<float>(kMultiplierAt);
    require(multiplier >= 1 && multiplier < 1000);
    const uint64_t buckets = std::max<uint64_t>(counts_[0] + 1, multiplier * float(counts_[0]));
    for (uint64_t i = 0; i < buckets; ++i) require(read<uint32_t>(at_ + 12 * i + 16) <= counts_[0]);
  }

  void check_trie(bool quantised, bool with_arrays) {
    const uint64_t words = read<uint64_t>(at_);
    require(words <= counts_[0]);
    at_ += 8 + 8 * counts_[0];
    int value_bits = 63;
    if (quantised) {
      const int probability = read<uint8_t>(at_ + 1), backoff = read<uint8_t>(at_ + 2);
      require(probability <= 25 && backoff <= 25);
      value_bits = probability + backoff;
      const uint64_t middles = counts_.size() - 2;
      at_ += 8 + 4 * (((middles + 1) << probability) + (middles << backoff));
    }
    const auto unigram_pointer = [&](uint64_t word) { return read<uint64_t>(at_ + 16 * word + 8); };
    require_rising(words + 2, counts_[1], unigram_pointer);
    at_ += 16 * (counts_[0] + 2);
    const int most_high_bits = with_arrays && counts_.size() > 2 ? read<uint8_t>(at_ + 1) : 0;
    for (size_t n = 1; n + 1 < counts_.size(); ++n)
      check_middle(counts_[n] + 1, counts_[n + 1], value_bits, with_arrays, most_high_bits);
  }

  // Each packed record ends in a pointer to the next order. With arrays, the pointers' high bits
  // are left out, and an array says at which record each of their values begins.
  void check_middle(uint64_t records, uint64_t targets, int value_bits, bool with_arrays,
                    int most_high_bits) {
    const int all_bits = bits_for(targets);
    const auto cost = [&](int high) {
      return int64_t(64 * (targets >> (all_bits - high))) - int64_t(records * high);
    };
    int high_bits = 0;
    for (int high = 1; high <= std::min(all_bits, most_high_bits); ++high)
      if (cost(high) < cost(high_bits)) high_bits = high;
    const int low_bits = all_bits - high_bits;
    const uint64_t array_at = aligned(at_) + 8, array_size = (targets >> low_bits) + 1;
    const auto first_record = [&](uint64_t high) { return read<uint64_t>(array_at + 8 * high); };
    if (with_arrays) {
      require(first_record(0) == 0);
      require_rising(array_size, records, first_record);
      at_ += 8 * (array_size + 1) + 7;
    }
    const uint64_t width = bits_for(counts_[0]) + value_bits + low_bits;
    uint64_t high = 0;
    require_rising(records, targets, [&](uint64_t i) {
      while (high + 1 < array_size && first_record(high + 1) <= i) ++high;
      const uint64_t bit = (i + 1) * width - low_bits;
      const uint64_t low = read<uint64_t>(at_ + bit / 8) >> bit % 8;
      return high << low_bits | (low & ((uint64_t{1} << low_bits) - 1));
    });
    at_ += (records * width + 7) / 8 + 8;
  }

  template <class Value>
  static void require_rising(uint64_t count, uint64_t most, Value value) {
    for (uint64_t i = 0, previous = 0; i < count; ++i) {
      const uint64_t next = value(i);
      require(previous <= next && next <= most);
      previous = next;
    }
  }

  template <class Number>
  Number read(uint64_t offset) const {
    require(offset + sizeof(Number) <= file_.size());
    Number number;
    std::memcpy(&number, file_.data() + offset, sizeof number);
    return number;
  }

  static void require(bool holds) {
    if (!holds) throw std::runtime_error("it is damaged or cut short");
  }

  static uint64_t aligned(uint64_t offset) { return (offset + 7) / 8 * 8; }
  static int bits_for(uint64_t most) { return most ? 64 - __builtin_clzll(most) : 0; }

  std::string_view file_;
  std::vector<uint64_t> counts_;  // of n-grams, by order
  uint64_t at_ = 0;
};

}  // namespace kenlm
