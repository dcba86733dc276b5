#pragma once
#include <cstdint>
#include <utility>
#include <vector>

constexpr uint32_t kNone = UINT32_MAX;

// Extends a hash. As in KenLM itself, sequences with equal 64-bit hashes count as equal.
inline uint64_t mix(uint64_t hash, uint64_t value) {
  hash = ((hash << 27 | hash >> 37) ^ value) * 0x9e3779b97f4a7c15 + 0x632be59bd9b4e019;
  return (hash ^ hash >> 32) * 0xd6e8feb86659fd93;
}

inline uint64_t join(uint32_t high, uint32_t low) { return uint64_t{high} << 32 | low; }

// Numbers keys 0, 1, 2... in order of arrival, so that their values can lie in a vector.
class HashIndex {
 public:
  // The key's number, and whether the key is new.
  std::pair<uint32_t, bool> insert(uint64_t key) {
    if (size_ * 2 >= slots_.size()) grow();
    Slot &slot = slots_[position(key)];
    if (slot.number != kNone) return {slot.number, false};
    slot = {key, size_++};
    return {slot.number, true};
  }

  uint32_t find(uint64_t key) const { return slots_[position(key)].number; }

 private:
  struct Slot {
    uint64_t key = 0;
    uint32_t number = kNone;
  };

  size_t position(uint64_t key) const {
    size_t at = key * 0x9e3779b97f4a7c15 >> (64 - bits_);
    while (slots_[at].number != kNone && slots_[at].key != key) at = (at + 1) & (slots_.size() - 1);
    return at;
  }

  void grow() {
    for (const Slot &slot : std::exchange(slots_, std::vector<Slot>(size_t{1} << ++bits_)))
      if (slot.number != kNone) slots_[position(slot.key)] = slot;
  }

  int bits_ = 10;
  uint32_t size_ = 0;
  std::vector<Slot> slots_ = std::vector<Slot>(size_t{1} << bits_);
};
