// Which source tokens a hypothesis has translated, and what the others are likely to score.
#pragma once
#include "sentence.hpp"

// The distortion limit keeps every covered token past the first gap close to it, so one word of
// bits serves a sentence of any length.
struct Coverage {
  static constexpr uint32_t kReach = 63;

  uint32_t gap = 0;    // the first token not covered
  uint64_t ahead = 0;  // bit i: token gap + i is covered

  bool covers(uint32_t token) const { return token - gap < kReach && ahead >> (token - gap) & 1; }

  Coverage with(uint32_t start, uint32_t end) const {
    if (start == gap && !ahead) return {end, 0};
    Coverage next{gap, ahead | ((uint64_t{1} << (end - start)) - 1) << (start - gap)};
    for (; next.ahead & 1; next.ahead >>= 1) ++next.gap;
    return next;
  }
};

class FutureScores {
 public:
  FutureScores(const Sentence &sentence, uint32_t distortion_limit)
      : width_(distortion_limit + 1), to_end_(sentence.size() + 1, kImpossible),
        inner_(size_t{sentence.size() + 1} * width_, kImpossible) {
    to_end_.back() = 0;
    for (size_t start = 0; start <= sentence.size(); ++start) inner_[start * width_] = 0;
    for (size_t start = sentence.size(); start-- > 0;)
      for (auto span = sentence.spans(start); span != sentence.spans(start + 1); ++span) {
        const double estimate = span->first->estimate;
        to_end_[start] = std::max(to_end_[start], estimate + to_end_[span->end]);
        for (size_t rest = 0, length = span->end - start; length < width_; ++rest, ++length) {
          double &best = inner_[start * width_ + length];
          best = std::max(best, estimate + inner_[span->end * width_ + rest]);
        }
      }
  }

  double of(Coverage coverage) const {
    double score = 0;
    size_t start = coverage.gap;
    for (size_t token = start; coverage.ahead; ++token, coverage.ahead >>= 1)
      if (coverage.ahead & 1) {
        score += inner_[start * width_ + token - start];
        start = token + 1;
      }
    return score + to_end_[start];
  }

 private:
  size_t width_;
  std::vector<double> to_end_, inner_;  // inner_ is indexed by start, then by length
};
