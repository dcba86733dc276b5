// All the LMs as one automaton, built as a sentence needs it: a lookup in KenLM costs as much as
// dozens here, and hypotheses repeat the same ones.
#pragma once
#include "sentence.hpp"

class LmCache {
 public:
  static constexpr uint32_t kSentenceStart = 0;

  struct Step {
    double score;  // weighted
    uint32_t state, number;
  };

  explicit LmCache(const Sentence &sentence)
      : sentence_(sentence), lms_(sentence.scorer.model.lms) {
    for (const auto &lm : lms_) states_.push_back(lm->sentence_start());
    intern_last_state();
  }

  Step step(uint32_t state, Token token) {
    const auto [number, is_new] = step_index_.insert(join(state, token));
    if (is_new) steps_.push_back(compute(state, token, number));
    return steps_[number];
  }

  double unweighted(const Step &step, size_t lm) const {
    return scores_[step.number * lms_.size() + lm];
  }

 private:
  Step compute(uint32_t state, Token token, uint32_t number) {
    const Scorer &scorer = sentence_.scorer;
    double total = 0;
    for (size_t lm = 0; lm < lms_.size(); ++lm) {
      kenlm::State next = states_[state * lms_.size() + lm];
      scores_.push_back(lm_score(*lms_[lm], next, sentence_.lm_words(token)[lm]));
      total += scorer.weight(scorer.layout.lms[lm]) * scores_.back();
      states_.push_back(next);
    }
    return {total, intern_last_state(), number};
  }

  uint32_t intern_last_state() {
    uint64_t hash = 0;
    for (auto state = states_.end() - lms_.size(); state != states_.end(); ++state) {
      hash = mix(hash, state->length);
      for (int i = 0; i < state->length; ++i) hash = mix(hash, state->words[i]);
    }
    const auto [number, is_new] = state_index_.insert(hash);
    if (!is_new) states_.resize(states_.size() - lms_.size());
    return number;
  }

  const Sentence &sentence_;
  const LanguageModels &lms_;
  HashIndex state_index_, step_index_;
  std::vector<kenlm::State> states_;  // one for each LM, state by state
  std::vector<Step> steps_;
  std::vector<double> scores_;  // one for each LM, step by step
};
