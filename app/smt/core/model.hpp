// What a decoder reads from files. It holds no weights, so tuning loads it once.
#pragma once
#include "kenlm.hpp"
#include "table.hpp"

using LanguageModels = std::vector<std::shared_ptr<kenlm::Model>>;

struct Model {
  Model(std::string_view table_image, LanguageModels language_models)
      : table(table_image), lms(std::move(language_models)) {
    for (std::string_view spelling : table.spellings()) append_lm_words(spelling, lm_words);
  }

  void append_lm_words(std::string_view spelling, std::vector<uint32_t> &words) const {
    for (const auto &lm : lms) words.push_back(lm->index(spelling));
  }

  const Table table;
  const LanguageModels lms;
  std::vector<uint32_t> lm_words;  // for each token of the table, its index in each LM
};

constexpr double kLn10 = 2.302585092994046, kLargestScore = 1e5;

// A natural logarithm, kept finite whatever the file holds.
inline double lm_score(const kenlm::Model &lm, const kenlm::State &before, uint32_t word,
                       kenlm::State &after) {
  const float log10 = lm.score(before, word, after);
  return (log10 > -kLargestScore && log10 < kLargestScore ? log10 : -kLargestScore) * kLn10;
}
