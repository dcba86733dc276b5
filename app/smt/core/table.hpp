// A compiled phrase table: flat arrays read in place, so that processes can share one mapping.
#pragma once
#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "hash_index.hpp"

using Token = uint32_t;

struct Tokens {
  const Token *first, *last;
  const Token *begin() const { return first; }
  const Token *end() const { return last; }
  uint32_t size() const { return last - first; }
};

// Source phrases form a trie whose root is node 0. Each node owns a run of edges, sorted by token,
// and a run of entries. An entry's values are its log scores, c(f), c(f,e), and reordering scores.
class Table {
 public:
  static constexpr uint32_t kFormat = 1;  // part of the cache key: raise it when the layout changes
  static constexpr Token kSentenceEnd = 0;
  static constexpr uint32_t kCounts = 2, kReorderingScores = 6;

  struct Header {
    uint32_t scores, values_per_entry, nodes, entries, target_tokens;
  };

  explicit Table(std::string_view image) {
    header_ = *take<Header>(image, 1);
    first_edge_ = take<uint32_t>(image, header_.nodes + 1);
    edge_tokens_ = take<Token>(image, header_.nodes - 1);
    edge_nodes_ = take<uint32_t>(image, header_.nodes - 1);
    first_entry_ = take<uint32_t>(image, header_.nodes + 1);
    first_target_ = take<uint32_t>(image, header_.entries + 1);
    targets_ = take<Token>(image, header_.target_tokens);
    values_ = take<float>(image, size_t{header_.entries} * header_.values_per_entry);
    for (size_t end; (end = image.find('\n')) != image.npos; image.remove_prefix(end + 1)) {
      tokens_.emplace(image.substr(0, end), spellings_.size());
      spellings_.push_back(image.substr(0, end));
    }
  }

  uint32_t score_count() const { return header_.scores; }
  bool has_reordering() const { return header_.values_per_entry > header_.scores + kCounts; }
  uint32_t node_count() const { return header_.nodes; }
  const std::vector<std::string_view> &spellings() const { return spellings_; }

  Token find(std::string_view spelling) const {
    const auto found = tokens_.find(spelling);
    return found == tokens_.end() ? kNone : found->second;
  }

  uint32_t child(uint32_t node, Token token) const {
    const Token *last = edge_tokens_ + first_edge_[node + 1];
    const Token *found = std::lower_bound(edge_tokens_ + first_edge_[node], last, token);
    return found != last && *found == token ? edge_nodes_[found - edge_tokens_] : kNone;
  }

  uint32_t first_entry(uint32_t node) const { return first_entry_[node]; }

  Tokens target(uint32_t entry) const {
    return {targets_ + first_target_[entry], targets_ + first_target_[entry + 1]};
  }

  const float *values(uint32_t entry) const {
    return values_ + size_t{entry} * header_.values_per_entry;
  }

 private:
  template <class Item>
  static const Item *take(std::string_view &image, size_t count) {
    if (count * sizeof(Item) > image.size()) throw std::runtime_error("truncated compiled table");
    const Item *items = reinterpret_cast<const Item *>(image.data());
    image.remove_prefix(count * sizeof(Item));
    return items;
  }

  Header header_;
  const uint32_t *first_edge_, *edge_nodes_, *first_entry_, *first_target_;
  const Token *edge_tokens_, *targets_;
  const float *values_;
  std::vector<std::string_view> spellings_;
  std::unordered_map<std::string_view, Token> tokens_;
};
