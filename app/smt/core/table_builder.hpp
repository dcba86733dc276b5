// Compiles Moses' text tables to the image that Table reads.
#pragma once
#include <numeric>
#include <string>

#include "table.hpp"
#include "table_line.hpp"

class TableBuilder {
 public:
  TableBuilder(uint32_t scores, bool with_reordering)
      : scores_(scores), reordering_scores_(with_reordering ? Table::kReorderingScores : 0) {
    token("</s>");
  }

  // Each takes whole lines, the first being line `number` of its file. Reordering comes first.
  void add_reordering(const std::string &lines, size_t number) {
    each_line(lines, number, [&] {
      if (reordered_pairs_.insert(pair_hash()).second)
        line_.append_log_scores(Table::kReorderingScores, reordering_);
    });
  }

  void add_phrases(const std::string &lines, size_t number) {
    each_line(lines, number, [&] { add_phrase(); });
  }

  std::string image() const {
    const uint32_t nodes = edges_.size() + 1, entries = entry_nodes_.size();
    const uint32_t width = scores_ + Table::kCounts + reordering_scores_;
    const Table::Header header{scores_, width, nodes, entries, uint32_t(targets_.size())};
    std::string image;
    const auto put = [&](const auto *items, size_t count = 1) {
      image.append(reinterpret_cast<const char *>(items), count * sizeof(*items));
    };
    image.reserve(4 * (4 * size_t{nodes} + entries + targets_.size() + values_.size()) +
                  sizeof header + sizeof entries + spellings_.size());
    put(&header);

    std::vector<uint32_t> first_edge(nodes + 1), first_entry(nodes + 1);
    for (uint64_t edge : edges_) ++first_edge[(edge >> 32) + 1];
    for (uint32_t node : entry_nodes_) ++first_entry[node + 1];
    std::partial_sum(first_edge.begin(), first_edge.end(), first_edge.begin());
    std::partial_sum(first_entry.begin(), first_entry.end(), first_entry.begin());

    const std::vector<uint32_t> edge_order = order_of(edges_), entry_order = order_of(entry_nodes_);
    const auto put_number = [&](uint32_t number) { put(&number); };
    put(first_edge.data(), first_edge.size());
    for (uint32_t edge : edge_order) put_number(Token(edges_[edge]));
    for (uint32_t edge : edge_order) put_number(edge + 1);
    put(first_entry.data(), first_entry.size());
    uint32_t offset = 0;
    put_number(offset);
    for (uint32_t entry : entry_order) put_number(offset += target_size(entry));
    for (uint32_t entry : entry_order)
      put(targets_.data() + first_target_[entry], target_size(entry));
    for (uint32_t entry : entry_order) put(&values_[size_t{entry} * width], width);
    image += spellings_;
    return image;
  }

 private:
  template <class Action>
  void each_line(std::string_view lines, size_t number, Action action) {
    for (; !lines.empty(); ++number) {
      const std::string_view line = lines.substr(0, lines.find('\n'));
      lines.remove_prefix(std::min(line.size() + 1, lines.size()));
      try {
        if (line_.parse(line)) action();
      } catch (const std::runtime_error &error) {
        throw std::runtime_error("line " + std::to_string(number) + ": " + error.what());
      }
    }
  }

  void add_phrase() {
    uint32_t node = 0;
    for (std::string_view word : line_[TableLine::kSource]) {
      const uint64_t edge = join(node, token(word));
      const auto [number, is_new] = edge_index_.insert(edge);
      if (is_new) edges_.push_back(edge);
      node = number + 1;
    }
    entry_nodes_.push_back(node);
    for (std::string_view word : line_[TableLine::kTarget]) targets_.push_back(token(word));
    first_target_.push_back(targets_.size());
    line_.append_log_scores(scores_, values_);
    values_.insert(values_.end(), {line_.count(1), line_.count(2)});
    const uint32_t pair = reordering_scores_ ? reordered_pairs_.find(pair_hash()) : kNone;
    for (size_t i = 0; i < reordering_scores_; ++i)
      values_.push_back(pair == kNone ? 0 : reordering_[size_t{pair} * reordering_scores_ + i]);
  }

  Token token(std::string_view spelling) {
    const auto [found, is_new] = tokens_.try_emplace(std::string(spelling), tokens_.size());
    if (is_new) spellings_.append(spelling) += '\n';
    return found->second;
  }

  uint64_t pair_hash() {
    uint64_t hash = mix(0, line_[TableLine::kSource].size());
    for (auto field : {TableLine::kSource, TableLine::kTarget})
      for (std::string_view word : line_[field]) hash = mix(hash, token(word));
    return hash;
  }

  uint32_t target_size(uint32_t entry) const {
    return first_target_[entry + 1] - first_target_[entry];
  }

  template <class Key>
  static std::vector<uint32_t> order_of(const std::vector<Key> &keys) {
    std::vector<uint32_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return keys[a] < keys[b]; });
    return order;
  }

  const uint32_t scores_, reordering_scores_;
  TableLine line_;
  std::unordered_map<std::string, Token> tokens_;
  std::string spellings_;
  HashIndex edge_index_, reordered_pairs_;
  std::vector<uint64_t> edges_;  // parent and token; edge i leads to node i + 1
  std::vector<uint32_t> entry_nodes_, first_target_{0};
  std::vector<Token> targets_;
  std::vector<float> values_, reordering_;
};
