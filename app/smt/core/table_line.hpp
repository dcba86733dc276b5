// The fields of a line of a Moses phrase table or reordering table.
#pragma once
#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

class TableLine {
 public:
  enum Field { kSource, kTarget, kScores, kAlignment, kCounts, kFields };

  // False for a line that Moses skips. `line` must be followed by a newline or a NUL.
  bool parse(std::string_view line) {
    size_t separators = 0;
    for (auto &words : fields_) {
      const size_t end = line.find("|||");
      split(line.substr(0, end), words);
      separators += end != line.npos;
      line.remove_prefix(end == line.npos ? line.size() : end + 3);
    }
    if (separators == 0 && fields_[kSource].empty()) return false;
    if (separators < 2) throw std::runtime_error("expected source ||| target ||| scores");
    return !fields_[kSource].empty();
  }

  const std::vector<std::string_view> &operator[](Field field) const { return fields_[field]; }

  void append_log_scores(size_t expected, std::vector<float> &values) const {
    if (fields_[kScores].size() != expected)
      throw std::runtime_error("expected " + std::to_string(expected) + " scores, found " +
                               std::to_string(fields_[kScores].size()));
    for (std::string_view score : fields_[kScores])
      values.push_back(std::fmax(std::log(number(score)), -100));
  }

  float count(size_t index) const {
    return index < fields_[kCounts].size() ? number(fields_[kCounts][index]) : 0;
  }

 private:
  static void split(std::string_view text, std::vector<std::string_view> &words) {
    words.clear();
    for (size_t start = 0, end = 0; end <= text.size(); ++end) {
      if (end < text.size() && text[end] != ' ' && text[end] != '\t') continue;
      if (end > start) words.push_back(text.substr(start, end - start));
      start = end + 1;
    }
  }

  static double number(std::string_view word) {
    char *end;
    const double value = std::strtod(word.data(), &end);
    if (end != word.data() + word.size() || !std::isfinite(value) || value < 0)
      throw std::runtime_error("'" + std::string(word.substr(0, 40)) +
                               "' is not a number of zero or more");
    return value;
  }

  std::vector<std::string_view> fields_[kFields];
};
