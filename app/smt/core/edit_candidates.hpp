// Every sentence that one phrase of the table can make of the input, scored without the LMs.
#pragma once
#include "sentence.hpp"

struct EditCandidate {
  uint32_t start, end;
  Tokens replacement;
  double gain;  // over the best derivation that copies the sentence
  Phrase best, longest;
  double longest_gain;
};

class EditCandidates {
 public:
  explicit EditCandidates(const Sentence &sentence) : sentence_(sentence) {
    score_copies();
    hash_sentence();
    for (uint32_t start = 0; start < sentence.size(); ++start)
      each_phrase(start, [&](const Phrase &phrase) {
        if (!is_copy(phrase)) add(phrase);
      });
  }

  std::vector<EditCandidate> all;

 private:
  static constexpr uint64_t kBase = 0x9e3779b97f4a7c15;

  template <class Action>
  void each_phrase(uint32_t start, Action action) const {
    for (auto span = sentence_.spans(start); span != sentence_.spans(start + 1); ++span)
      for (const Option *option = span->first; option != span->last; ++option)
        action(Phrase{start, span->end, option});
  }

  bool is_copy(const Phrase &phrase) const {
    const Tokens source = sentence_.tokens(phrase.start, phrase.end), target = phrase.option->target;
    return std::equal(source.begin(), source.end(), target.begin(), target.end());
  }

  // What the phrase adds to a derivation that keeps the source order.
  double monotone_score(const Phrase &phrase) const {
    const Scorer &scorer = sentence_.scorer;
    double score = phrase.option->score;
    if (!scorer.model.table.has_reordering()) return score;
    score += scorer.order_score({0, phrase.start, nullptr}, phrase);
    if (phrase.end == sentence_.size()) return score;
    return score + scorer.order_score(phrase, {phrase.end, sentence_.size(), nullptr});
  }

  void score_copies() {
    struct Copy {
      uint32_t start, end;
      double score;
    };
    std::vector<Copy> copies;
    for (uint32_t start = 0; start < sentence_.size(); ++start) {
      bool copies_alone = false;
      each_phrase(start, [&](const Phrase &phrase) {
        if (!is_copy(phrase)) return;
        copies.push_back({start, phrase.end, monotone_score(phrase)});
        copies_alone |= phrase.end == start + 1;
      });
      if (!copies_alone) copies.push_back({start, start + 1, sentence_.unknown_copy(start).score});
    }
    before_ = after_ = std::vector<double>(sentence_.size() + 1, kImpossible);
    before_.front() = after_.back() = 0;
    for (const Copy &copy : copies)
      before_[copy.end] = std::max(before_[copy.end], before_[copy.start] + copy.score);
    for (auto copy = copies.rbegin(); copy != copies.rend(); ++copy)
      after_[copy->start] = std::max(after_[copy->start], copy->score + after_[copy->end]);
  }

  // A polynomial hash, because it gives that of an edited sentence without reading all of it.
  static uint64_t extend(uint64_t hash, Tokens tokens) {
    for (Token token : tokens) hash = hash * kBase + mix(0, token);
    return hash;
  }

  void hash_sentence() {
    for (uint32_t i = 0; i < sentence_.size(); ++i) {
      prefix_hashes_.push_back(extend(prefix_hashes_.back(), sentence_.tokens(i, i + 1)));
      powers_.push_back(powers_.back() * kBase);
    }
  }

  uint64_t hash_after(const Phrase &phrase) const {
    const uint64_t head = extend(prefix_hashes_[phrase.start], phrase.option->target);
    return (head - prefix_hashes_[phrase.end]) * powers_[sentence_.size() - phrase.end];
  }

  void add(const Phrase &phrase) {
    const double gain =
        before_[phrase.start] + monotone_score(phrase) + after_[phrase.end] - before_.back();
    const auto [number, is_new] = index_.insert(hash_after(phrase));
    if (is_new) all.push_back({0, 0, {}, kImpossible, phrase, phrase, gain});
    EditCandidate &edit = all[number];
    if (std::pair(phrase.end - phrase.start, gain) >
        std::pair(edit.longest.end - edit.longest.start, edit.longest_gain)) {
      edit.longest = phrase;
      edit.longest_gain = gain;
    }
    if (gain <= edit.gain) return;
    edit = {phrase.start, phrase.end, phrase.option->target, gain,
            phrase,       edit.longest, edit.longest_gain};
    trim(edit);
  }

  void trim(EditCandidate &edit) const {
    const Token *source = sentence_.tokens(0, 0).first;
    Tokens &target = edit.replacement;
    while (edit.start < edit.end && target.size() && source[edit.start] == *target.first)
      ++edit.start, ++target.first;
    while (edit.start < edit.end && target.size() && source[edit.end - 1] == target.last[-1])
      --edit.end, --target.last;
  }

  const Sentence &sentence_;
  std::vector<double> before_, after_;  // the best score for copying up to, and from, each place
  std::vector<uint64_t> prefix_hashes_{0}, powers_{1};
  HashIndex index_;
};
