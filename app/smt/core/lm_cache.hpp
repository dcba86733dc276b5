// All the LMs as one automaton, built as a sentence needs it: a lookup in KenLM costs as much as
// dozens here, and hypotheses repeat the same ones.
#pragma once
#include "sentence.hpp"

class LmCache {
 public:
  static constexpr uint32_t kSentenceStart = 0;

  struct Step {
    double score;    // weighted; only an upper bound if the step was given up
    uint32_t state;  // kNone if it was given up
    uint32_t number;
  };

  explicit LmCache(const Sentence &sentence)
      : may_give_up(sentence.scorer.lms_only_lower()), sentence_(sentence),
        lms_(sentence.scorer.model.lms), next_(lms_.size()) {
    for (size_t lm = 0; lm < lms_.size(); ++lm) next_[lm] = lms_[lm]->sentence_start();
    intern_next();
  }

  // May give up, sparing lookups, once the step is sure to score below `least`.
  Step step(uint32_t state, Token token, double least = kImpossible) {
    if (!may_give_up) least = kImpossible;
    if (least > 0) return {0, kNone, kNone};
    const auto [number, is_new] = step_index_.insert(join(state, token));
    if (is_new) {
      steps_.push_back({0, kNone, number});
      for (size_t lm = 0; lm < lms_.size(); ++lm) scores_.push_back(0);
    }
    Step &step = steps_[number];
    if (step.state == kNone && step.score >= least) compute(state, token, least, step);
    return step;
  }

  double unweighted(const Step &step, size_t lm) const {
    return scores_[step.number * lms_.size() + lm];
  }

  const bool may_give_up;

 private:
  void compute(uint32_t state, Token token, double least, Step &step) {
    const Scorer &scorer = sentence_.scorer;
    const uint32_t *words = sentence_.lm_words(token);
    step.score = 0;
    for (size_t lm = 0; lm < lms_.size(); ++lm) {
      if (step.score < least) return;
      const kenlm::State &before = states_[state * lms_.size() + lm];
      const double score = lm_score(*lms_[lm], before, words[lm], next_[lm]);
      scores_[step.number * lms_.size() + lm] = score;
      step.score += scorer.weight(scorer.layout.lms[lm]) * score;
    }
    step.state = intern_next();
  }

  uint32_t intern_next() {
    uint64_t hash = 0;
    for (const kenlm::State &state : next_) {
      hash = mix(hash, state.length);
      for (int i = 0; i < state.length; ++i) hash = mix(hash, state.words[i]);
    }
    const auto [number, is_new] = state_index_.insert(hash);
    if (is_new)
      for (const kenlm::State &state : next_) states_.push_back(state);
    return number;
  }

  const Sentence &sentence_;
  const LanguageModels &lms_;
  std::vector<kenlm::State> next_;  // one for each LM
  HashIndex state_index_, step_index_;
  std::vector<kenlm::State> states_;  // one for each LM, state by state
  std::vector<Step> steps_;
  std::vector<double> scores_;  // one for each LM, step by step
};
