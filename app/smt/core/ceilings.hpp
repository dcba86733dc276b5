// The most that the LMs can give the tokens that follow an edit, whatever the edit is.
//
// If a token's longest n-gram starts after the edit, no other context can find it a longer one,
// and back-off weights only lower a score. So the edit cannot make that token much more likely.
#pragma once
#include "sentence.hpp"

class Ceilings {
 public:
  explicit Ceilings(const Sentence &sentence) {
    const Scorer &scorer = sentence.scorer;
    for (const auto &lm : scorer.model.lms) reach_ = std::max<uint32_t>(reach_, lm->order() - 1);
    ceilings_.resize(size_t{sentence.size() + 1} * reach_);
    for (size_t i = 0; i < scorer.model.lms.size(); ++i) {
      const kenlm::Model &lm = *scorer.model.lms[i];
      const double weight = scorer.weight(scorer.layout.lms[i]) * kLn10;
      kenlm::State before = lm.sentence_start(), after;
      for (size_t position = 0; position <= sentence.size(); ++position, before = after) {
        const uint32_t word = sentence.lm_words(sentence.token_or_end(position))[i];
        const kenlm::Match match = lm.match(before, word, after);
        for (uint32_t kept = match.length; kept < reach_; ++kept) {
          double most = match.log10;
          for (uint32_t lost = kept; lost < before.length; ++lost) most -= before.backoffs[lost];
          if (most > -kLargestScore && most < 0) ceilings_[position * reach_ + kept] += weight * most;
        }
      }
    }
  }

  // How many tokens after an edit the LMs can score differently.
  uint32_t reach() const { return reach_; }

  // Weighted, for the token at `position` after an edit that ends at `end`.
  double of(uint32_t position, uint32_t end) const {
    return position - end < reach_ ? ceilings_[size_t{position} * reach_ + position - end] : 0;
  }

 private:
  uint32_t reach_ = 0;
  std::vector<double> ceilings_;  // by position, then by the number of unchanged tokens before it
};
