// The best derivations of a search graph, with their feature values.
#pragma once
#include <queue>
#include <tuple>

#include "search.hpp"

struct Translation {
  std::vector<std::string_view> tokens;
  double score;
  std::vector<double> features;
  std::vector<std::tuple<uint32_t, uint32_t, uint32_t>> phrases;  // start, end, target tokens
};

inline Translation describe(const Sentence &sentence, LmCache &lm, const std::vector<Phrase> &path) {
  const Scorer &scorer = sentence.scorer;
  Translation result{{}, 0, std::vector<double>(scorer.feature_count() + 1), {}};
  const auto add = [&](size_t feature, double value) { result.features[feature] += value; };
  uint32_t state = LmCache::kSentenceStart;
  const auto read = [&](Token token) {
    const LmCache::Step step = lm.step(state, token);
    state = step.state;
    for (size_t i = 0; i < scorer.layout.lms.size(); ++i)
      add(scorer.layout.lms[i], lm.unweighted(step, i));
  };
  Phrase previous{};
  for (const Phrase &phrase : path) {
    scorer.option_features(*phrase.option, add);
    scorer.order_features(std::exchange(previous, phrase), phrase, add);
    for (Token token : phrase.option->target) {
      read(token);
      result.tokens.push_back(sentence.spelling(token));
    }
    result.phrases.emplace_back(phrase.start, phrase.end, phrase.option->target.size());
  }
  if (previous.option && previous.option->target.size()) read(Table::kSentenceEnd);
  result.features.pop_back();
  for (size_t i = 0; i < result.features.size(); ++i)
    result.score += scorer.weight(i) * result.features[i];
  return result;
}

// Walks back from the goal along best arcs, queueing each turn not taken. For distinct texts, a
// walk ends on meeting a node that a better walk passed with the same text behind it, so the many
// segmentations of one text cost no more than the graph's size.
inline std::vector<std::vector<Phrase>> best_paths(const Search &search, size_t count,
                                                   bool distinct) {
  struct Link {
    uint32_t arc, rest;
  };
  struct Walk {
    double score;
    Link link;
    uint64_t text;  // hash of the target tokens of `link.rest`
    bool operator<(const Walk &other) const { return score < other.score; }
  };
  if (search.goal() == Search::kRoot) return {{}};
  std::vector<std::vector<Phrase>> paths;
  std::vector<Link> links;
  std::priority_queue<Walk> queue;
  HashIndex passed;
  queue.push({0, {search.best_arc(search.goal()), kNone}, 0});
  while (!queue.empty() && paths.size() < count) {
    auto [score, link, text] = queue.top();
    queue.pop();
    while (true) {
      const Search::Arc &arc = search.arc(link.arc);
      if (arc.next_best != kNone && count > 1)
        queue.push({score - arc.score + search.arc(arc.next_best).score,
                    {arc.next_best, link.rest},
                    text});
      const Tokens target = arc.phrase.option->target;
      for (const Token *token = target.end(); token != target.begin();) text = mix(text, *--token);
      if (distinct && !passed.insert(mix(text, arc.from)).second) break;
      links.push_back(link);
      link = {search.best_arc(arc.from), uint32_t(links.size() - 1)};
      if (arc.from == Search::kRoot) {
        std::vector<Phrase> &path = paths.emplace_back();
        for (uint32_t at = link.rest; at != kNone; at = links[at].rest)
          path.push_back(search.arc(links[at].arc).phrase);
        break;
      }
    }
  }
  return paths;
}
