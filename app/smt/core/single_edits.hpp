// The single edits that the whole model likes best.
#pragma once
#include <queue>

#include "ceilings.hpp"
#include "edit_candidates.hpp"
#include "lm_cache.hpp"

struct SingleEdit {
  EditCandidate edit;              // its gain now includes the LMs
  std::vector<double> lm_changes;  // unweighted
};

class SingleEdits {
 public:
  explicit SingleEdits(const Sentence &sentence)
      : sentence_(sentence), lm_(sentence), ceilings_(sentence) {
    for (uint32_t position = 0; position <= sentence.size(); ++position) {
      copy_steps_.push_back(lm_.step(copy_state(position), sentence.token_or_end(position)));
      copy_scores_.push_back(copy_scores_.back() + copy_steps_.back().score);
    }
  }

  std::vector<SingleEdit> best(size_t limit, double margin) {
    if (limit == 0) return {};
    std::vector<EditCandidate> edits = EditCandidates(sentence_).all;
    // Hopeful edits go first, so that the bar soon rises and spares the others their LM lookups.
    std::vector<std::pair<double, uint32_t>> hopes;
    for (uint32_t i = 0; i < edits.size(); ++i)
      if (const double most = ceiling(edits[i]); most >= -margin) hopes.emplace_back(-most, i);
    std::sort(hopes.begin(), hopes.end());

    std::priority_queue<std::pair<double, uint32_t>> kept;  // by loss, so the worst is on top
    for (const auto &[least_loss, i] : hopes) {
      const double bar = kept.size() < limit ? -margin : -kept.top().first;
      if (-least_loss < bar) break;
      double score = 0;
      const auto add = [&](const LmCache::Step &step) { score += step.score; };
      const uint32_t rejoined = reread(edits[i], -least_loss - bar, add);
      if (rejoined == kNone) continue;
      edits[i].gain += score - (copy_scores_[rejoined] - copy_scores_[edits[i].start]);
      if (edits[i].gain >= bar) kept.emplace(-edits[i].gain, i);
      if (kept.size() > limit) kept.pop();
    }

    std::vector<SingleEdit> result(kept.size());
    for (; !kept.empty(); kept.pop()) result[kept.size() - 1] = describe(edits[kept.top().second]);
    return result;
  }

 private:
  uint32_t copy_state(uint32_t position) const {
    return position ? copy_steps_[position - 1].state : LmCache::kSentenceStart;
  }

  // The gain if the LMs gave every token in the edit's reach the most that they can.
  double ceiling(const EditCandidate &edit) const {
    if (!lm_.may_give_up) return -kImpossible;
    const uint32_t reach = std::min(edit.end + ceilings_.reach(), sentence_.size() + 1);
    double most = edit.gain - (copy_scores_[reach] - copy_scores_[edit.start]);
    for (uint32_t at = edit.end; at < reach; ++at) most += ceilings_.of(at, edit.end);
    return most;
  }

  // Feeds the edited sentence to the LMs from the edit until they have forgotten it, and returns
  // that source position; or kNone once the steps fall short of their ceilings by over `slack`.
  template <class Visit>
  uint32_t reread(const EditCandidate &edit, double slack, Visit visit) {
    uint32_t state = copy_state(edit.start);
    const auto read = [&](Token token, double ceiling = 0) {
      const LmCache::Step step = lm_.step(state, token, ceiling - slack);
      state = step.state;
      slack -= ceiling - step.score;
      if (state != kNone) visit(step);
      return state != kNone;
    };
    if (!std::all_of(edit.replacement.begin(), edit.replacement.end(), read)) return kNone;
    uint32_t position = edit.end;
    for (; position <= sentence_.size() && state != copy_state(position); ++position)
      if (!read(sentence_.token_or_end(position), ceilings_.of(position, edit.end))) return kNone;
    return position;
  }

  SingleEdit describe(const EditCandidate &edit) {
    std::vector<double> changes(sentence_.scorer.model.lms.size());
    const auto add = [&](const LmCache::Step &step, int sign) {
      for (size_t i = 0; i < changes.size(); ++i) changes[i] += sign * lm_.unweighted(step, i);
    };
    const uint32_t rejoined = reread(edit, -kImpossible, [&](const auto &step) { add(step, 1); });
    for (uint32_t position = edit.start; position < rejoined; ++position)
      add(copy_steps_[position], -1);
    return {edit, changes};
  }

  const Sentence &sentence_;
  LmCache lm_;
  const Ceilings ceilings_;
  std::vector<LmCache::Step> copy_steps_;  // the unedited sentence, </s> included
  std::vector<double> copy_scores_{0};     // their running total
};
