// Moses' features under one set of weights.
#pragma once
#include <atomic>
#include <cstdlib>
#include <limits>

#include "model.hpp"

constexpr double kImpossible = -std::numeric_limits<double>::infinity();

// Where each feature starts in a vector of weights or values. One that the model lacks is sent to
// a spare place after the last, whose weight is zero.
struct Layout {
  size_t unknown, words, phrases, distortion, table, reordering;
  std::vector<size_t> lms;
};

struct Option {
  Tokens target;
  const float *values;  // the table's; null for the copy of an unknown token
  double score;         // the features that need no context, weighted
  double estimate;      // `score` plus the LMs' score of the target by itself
};

// An option applied to the source tokens [start, end).
struct Phrase {
  uint32_t start, end;
  const Option *option;
};

class Scorer {
 public:
  Scorer(const Model &model, std::vector<double> weights, Layout layout)
      : model(model), layout(std::move(layout)), weights_(std::move(weights)),
        options_(model.table.node_count()) {
    weights_.push_back(0);
  }

  ~Scorer() {
    for (auto &options : options_) delete options.load();
  }

  size_t feature_count() const { return weights_.size() - 1; }
  double weight(size_t feature) const { return weights_[feature]; }

  // Whether the LMs can only lower a score, which lets a search give up before asking them.
  bool lms_only_lower() const {
    return std::all_of(layout.lms.begin(), layout.lms.end(),
                       [&](size_t lm) { return weights_[lm] >= 0; });
  }

  // These two call add(feature, value), so that weighing and reporting share one definition.
  template <class Add>
  void option_features(const Option &option, Add add) const {
    add(layout.words, -double(option.target.size()));
    add(layout.phrases, 1);
    if (!option.values) return add(layout.unknown, -100);
    for (size_t i = 0; i < model.table.score_count(); ++i) add(layout.table + i, option.values[i]);
  }

  template <class Add>
  void order_features(const Phrase &previous, const Phrase &next, Add add) const {
    add(layout.distortion, -std::abs(double(previous.end) - next.start));
    enum { kMonotone, kSwap, kDiscontinuous, kTowardsNext };
    const int way = next.start == previous.end   ? kMonotone
                    : next.end == previous.start ? kSwap
                                                 : kDiscontinuous;
    if (const float *scores = reordering(next.option)) add(layout.reordering + way, scores[way]);
    if (const float *scores = reordering(previous.option))
      add(layout.reordering + kTowardsNext + way, scores[kTowardsNext + way]);
  }

  double order_score(const Phrase &previous, const Phrase &next) const {
    double score = 0;
    order_features(previous, next, [&](size_t i, double value) { score += weights_[i] * value; });
    return score;
  }

  const float *reordering(const Option *option) const {
    if (!model.table.has_reordering() || !option || !option->values) return nullptr;
    return option->values + model.table.score_count() + Table::kCounts;
  }

  // `lm_words(token)` gives the token's index in each LM.
  template <class LmWords>
  Option make_option(Tokens target, const float *values, LmWords lm_words) const {
    Option option{target, values, 0, 0};
    option_features(option, [&](size_t i, double value) { option.score += weights_[i] * value; });
    option.estimate = option.score;
    for (size_t lm = 0; lm < model.lms.size(); ++lm) {
      kenlm::State state = model.lms[lm]->no_context();
      for (Token token : target) {
        const kenlm::State before = state;
        const double score = lm_score(*model.lms[lm], before, lm_words(token)[lm], state);
        option.estimate += weights_[layout.lms[lm]] * score;
      }
    }
    return option;
  }

  // A source phrase's options, best estimate first. Ranked on first use, so loading stays instant.
  const std::vector<Option> &options(uint32_t node) const {
    const std::vector<Option> *known = options_[node].load();
    if (known) return *known;
    auto ranked = std::make_unique<std::vector<Option>>(rank(node));
    // If another thread got there first, `known` receives its result.
    return options_[node].compare_exchange_strong(known, ranked.get()) ? *ranked.release() : *known;
  }

  const Model &model;
  const Layout layout;

 private:
  std::vector<Option> rank(uint32_t node) const {
    const Table &table = model.table;
    const auto lm_words = [&](Token token) { return &model.lm_words[token * model.lms.size()]; };
    std::vector<Option> options;
    options.reserve(table.first_entry(node + 1) - table.first_entry(node));
    for (uint32_t entry = table.first_entry(node); entry < table.first_entry(node + 1); ++entry)
      options.push_back(make_option(table.target(entry), table.values(entry), lm_words));
    std::stable_sort(options.begin(), options.end(),
                     [](const Option &a, const Option &b) { return a.estimate > b.estimate; });
    return options;
  }

  std::vector<double> weights_;
  mutable std::vector<std::atomic<const std::vector<Option> *>> options_;
};
