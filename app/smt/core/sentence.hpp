// One input sentence: its tokens, and the options for each of its spans.
#pragma once
#include <deque>

#include "scorer.hpp"

class Sentence {
 public:
  struct Span {
    uint32_t start, end;
    const Option *first, *last;  // best estimate first
  };

  Sentence(const Scorer &scorer, const std::vector<std::string> &spellings, uint32_t longest_phrase)
      : scorer(scorer), table_(scorer.model.table) {
    for (const std::string &spelling : spellings) tokens_.push_back(token(spelling));
    for (uint32_t start = 0; start < size(); ++start) {
      first_span_.push_back(spans_.size());
      add_spans(start, start + std::min(longest_phrase, size() - start));
    }
    first_span_.push_back(spans_.size());
  }

  Sentence(const Sentence &) = delete;

  uint32_t size() const { return tokens_.size(); }
  Tokens tokens(uint32_t start, uint32_t end) const {
    return {tokens_.data() + start, tokens_.data() + end};
  }

  Token token_or_end(uint32_t position) const {
    return position < size() ? tokens_[position] : Table::kSentenceEnd;
  }

  // The spans that begin at `start`, shortest first, are [spans(start), spans(start + 1)).
  const Span *spans(uint32_t start) const { return spans_.data() + first_span_[start]; }

  Option unknown_copy(uint32_t position) const {
    return scorer.make_option(tokens(position, position + 1), nullptr,
                              [&](Token token) { return lm_words(token); });
  }

  std::string_view spelling(Token token) const {
    return token < known() ? table_.spellings()[token] : new_spellings_[token - known()];
  }

  const uint32_t *lm_words(Token token) const {
    const size_t lms = scorer.model.lms.size();
    return token < known() ? &scorer.model.lm_words[token * lms]
                           : &new_lm_words_[(token - known()) * lms];
  }

  const Scorer &scorer;

 private:
  Token known() const { return table_.spellings().size(); }

  // Tokens that the table lacks are numbered after its own.
  Token token(std::string_view spelling) {
    if (const Token found = table_.find(spelling); found != kNone) return found;
    const auto [found, is_new] = new_tokens_.try_emplace(spelling, known() + new_tokens_.size());
    if (is_new) {
      new_spellings_.push_back(spelling);
      scorer.model.append_lm_words(spelling, new_lm_words_);
    }
    return found->second;
  }

  void add_spans(uint32_t start, uint32_t last_end) {
    for (uint32_t end = start + 1, node = 0; end <= last_end && node != kNone; ++end) {
      node = table_.child(node, tokens_[end - 1]);
      if (node != kNone && table_.first_entry(node) < table_.first_entry(node + 1)) {
        const std::vector<Option> &options = scorer.options(node);
        spans_.push_back({start, end, options.data(), options.data() + options.size()});
      } else if (end == start + 1) {
        const Option *copy = &unknown_copies_.emplace_back(unknown_copy(start));
        spans_.push_back({start, end, copy, copy + 1});
      }
    }
  }

  const Table &table_;
  std::vector<Token> tokens_;
  std::vector<Span> spans_;
  std::vector<uint32_t> first_span_, new_lm_words_;
  std::deque<Option> unknown_copies_;
  std::unordered_map<std::string_view, Token> new_tokens_;
  std::vector<std::string_view> new_spellings_;
};
