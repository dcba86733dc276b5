// Moses' stack search. It leaves a graph whose nodes are the recombined hypotheses.
#pragma once
#include <cmath>
#include <cstring>

#include "coverage.hpp"
#include "lm_cache.hpp"

struct Settings {
  uint32_t distortion_limit, table_limit, stack_size, longest_phrase;
  double beam_threshold;
};

class Search {
 public:
  static constexpr uint32_t kRoot = 0;

  struct Arc {
    Phrase phrase;
    double score;  // of the best derivation that ends with this arc
    uint32_t from, next_best;
  };

  Search(const Sentence &sentence, LmCache &lm, const Settings &settings, bool keep_losers)
      : sentence_(sentence), lm_(lm), settings_(settings), keep_losers_(keep_losers),
        limit_(std::min({settings.distortion_limit, Coverage::kReach, sentence.size()})),
        beam_(std::log(settings.beam_threshold)), future_(sentence, limit_),
        stacks_(sentence.size() + 1) {
    arrive({{}, 0, kNone, kNone}, {}, LmCache::kSentenceStart, 0, stacks_[0]);
    for (uint32_t covered = 0; covered < sentence.size(); ++covered) {
      cut(stacks_[covered]);
      for (uint32_t node : std::exchange(stacks_[covered].nodes, {})) expand(node, covered);
    }
  }

  uint32_t goal() const { return stacks_.back().nodes.at(0); }
  uint32_t best_arc(uint32_t node) const { return nodes_[node].best_arc; }
  const Arc &arc(uint32_t number) const { return arcs_[number]; }

 private:
  struct Node {
    Coverage coverage;
    uint32_t lm_state, best_arc;
    double outlook;  // the best arc's score plus the future score
    bool in_stack;
  };

  struct Stack {
    std::vector<uint32_t> nodes;
    double cutoff = kImpossible;
  };

  void expand(uint32_t from, uint32_t covered) {
    const Coverage coverage = nodes_[from].coverage;
    const uint32_t last_end = arcs_[best_arc(from)].phrase.end;
    const uint32_t reach = std::min(coverage.gap + std::max(limit_, 1u), sentence_.size());
    for (uint32_t start = coverage.gap; start < reach; ++start) {
      if (std::max(start, last_end) - std::min(start, last_end) > limit_) continue;
      uint32_t room = start == coverage.gap ? sentence_.size() : reach;
      for (uint32_t token = reach; token-- > start;)
        if (coverage.covers(token)) room = token;
      for (auto span = sentence_.spans(start); span != sentence_.spans(start + 1); ++span)
        if (span->end <= room) extend(from, *span, stacks_[covered + span->end - start]);
    }
  }

  void extend(uint32_t from, const Sentence::Span &span, Stack &stack) {
    const Arc previous = arcs_[best_arc(from)];
    const Coverage coverage = nodes_[from].coverage.with(span.start, span.end);
    const double future = future_.of(coverage);
    const size_t options = std::min<size_t>(span.last - span.first, settings_.table_limit);
    for (const Option *option = span.first; option != span.first + options; ++option) {
      const Phrase phrase{span.start, span.end, option};
      double score =
          previous.score + option->score + sentence_.scorer.order_score(previous.phrase, phrase);
      uint32_t state = nodes_[from].lm_state;
      const auto read = [&](Token token) {
        const LmCache::Step step = lm_.step(state, token, stack.cutoff - future - score);
        score += step.score;
        state = step.state;
        return state != kNone;
      };
      if (!std::all_of(option->target.begin(), option->target.end(), read)) continue;
      // Like Moses, score no </s> after a last phrase whose target is empty.
      if (&stack == &stacks_.back() && option->target.size() && !read(Table::kSentenceEnd)) continue;
      if (score + future >= stack.cutoff)
        arrive({phrase, score, from, kNone}, coverage, state, score + future, stack);
    }
  }

  void arrive(Arc arc, Coverage coverage, uint32_t lm_state, double outlook, Stack &stack) {
    const auto [number, is_new] = node_index_.insert(signature(arc.phrase, coverage, lm_state));
    if (is_new) nodes_.push_back({coverage, lm_state, kNone, kImpossible, false});
    Node &node = nodes_[number];
    if (!keep_losers_ && outlook <= node.outlook) return;

    uint32_t *place = &node.best_arc;
    while (*place != kNone && arcs_[*place].score >= arc.score) place = &arcs_[*place].next_best;
    arc.next_best = std::exchange(*place, arcs_.size());
    arcs_.push_back(arc);

    node.outlook = std::max(node.outlook, outlook);
    if (!std::exchange(node.in_stack, true)) stack.nodes.push_back(number);
    stack.cutoff = std::max(stack.cutoff, outlook + beam_);
    // A small stack is cut at once, since a higher cutoff spares LM lookups; a large one, in bulk.
    if (stack.nodes.size() >= settings_.stack_size + settings_.stack_size / 8) cut(stack);
  }

  // All that later scores can depend on: hypotheses that agree in it are recombined.
  uint64_t signature(const Phrase &last, Coverage coverage, uint32_t lm_state) const {
    if (coverage.gap == sentence_.size()) return 0;
    uint64_t hash = mix(mix(mix(0, join(coverage.gap, lm_state)), coverage.ahead), last.end);
    if (limit_ && sentence_.scorer.model.table.has_reordering()) hash = mix(hash, last.start);
    if (const float *scores = sentence_.scorer.reordering(last.option)) {
      uint32_t towards_next[3];
      std::memcpy(towards_next, scores + 3, sizeof towards_next);
      for (uint32_t bits : towards_next) hash = mix(hash, bits);
    }
    return hash;
  }

  void cut(Stack &stack) {
    std::vector<uint32_t> &nodes = stack.nodes;
    std::sort(nodes.begin(), nodes.end(), [&](uint32_t a, uint32_t b) {
      return std::pair(nodes_[a].outlook, b) > std::pair(nodes_[b].outlook, a);
    });
    if (nodes.size() >= settings_.stack_size)
      stack.cutoff = std::max(stack.cutoff, nodes_[nodes[settings_.stack_size - 1]].outlook);
    while (nodes.size() > settings_.stack_size ||
           (!nodes.empty() && nodes_[nodes.back()].outlook < stack.cutoff)) {
      nodes_[nodes.back()].in_stack = false;
      nodes.pop_back();
    }
  }

  const Sentence &sentence_;
  LmCache &lm_;
  const Settings settings_;
  const bool keep_losers_;
  const uint32_t limit_;
  const double beam_;
  const FutureScores future_;
  std::vector<Stack> stacks_;  // by the number of source tokens covered
  HashIndex node_index_;
  std::vector<Node> nodes_;
  std::vector<Arc> arcs_;
};
