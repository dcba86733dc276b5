// Calls the installed ufal-kenlm, which ships no headers. Everything that leans on its binary
// interface is in this file; `bind` checks it, and a test checks parity with its Python API.
#pragma once
#include <dlfcn.h>

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace kenlm {

struct State {
  uint32_t words[5];
  float backoffs[5];
  unsigned char length;
};

struct Match {
  float log10;
  unsigned char length;  // of the longest n-gram found
  bool independent_left;
  uint64_t extend_left;
  float rest;
};

namespace abi {

struct Piece {
  const char *data;
  size_t size;
};

struct Vocabulary {
  virtual ~Vocabulary() = default;
  virtual uint32_t index(const Piece &) const = 0;
};

struct Model {
  virtual ~Model() = default;
  virtual float score(const State *in, uint32_t word, State *out) const = 0;
  virtual Match match(const State *in, uint32_t word, State *out) const = 0;
  size_t state_size;
  const State *sentence_start, *no_context;
  const Vocabulary *vocabulary;
  unsigned char order;
};

struct Options {
  bool progress;
  void *log, *vocabulary_listener;
  int warnings[3];
  float unknown_score, probing_multiplier;
  size_t sort_memory;
  std::string temporary_prefix;
  int complain;
  const char *output;
  int write_method;
  bool with_vocabulary;
  int rest_function;
  std::vector<std::string> rest_files;
  uint8_t probability_bits, backoff_bits, pointer_bits;
  int load_method;
};

constexpr int kProbing = 0, kWriteAfterBuilding = 1;

inline void (*set_defaults)(Options *);
inline Model *(*load)(const char *path, const Options &, int type_if_arpa);

inline Options quiet_options() {
  if (!set_defaults || !load) throw std::runtime_error("unsupported build of kenlm");
  Options options{};
  set_defaults(&options);
  if (options.unknown_score != -100 || options.probing_multiplier != 1.5f ||
      options.probability_bits != 8 || options.pointer_bits != 22)
    throw std::runtime_error("unsupported build of kenlm");
  options.progress = false;
  options.log = nullptr;
  return options;
}

}  // namespace abi

inline void bind(const std::string &library_path) {
  void *library = dlopen(library_path.c_str(), RTLD_NOW);
  if (!library) throw std::runtime_error(dlerror());
  abi::set_defaults = (decltype(abi::set_defaults))dlsym(library, "_ZN2lm5ngram6ConfigC1Ev");
  abi::load = (decltype(abi::load))dlsym(
      library, "_ZN2lm5ngram11LoadVirtualEPKcRKNS0_6ConfigENS0_9ModelTypeE");
  abi::quiet_options();
}

inline void write_binary(const std::string &arpa_path, const std::string &output_path, int type) {
  abi::Options options = abi::quiet_options();
  options.output = output_path.c_str();
  // Writing through a mapping would turn a full disk into a crash.
  options.write_method = abi::kWriteAfterBuilding;
  delete abi::load(arpa_path.c_str(), options, type);
}

class Model {
 public:
  static constexpr uint32_t kUnknown = 0;

  explicit Model(const std::string &path)
      : model_(abi::load(path.c_str(), abi::quiet_options(), abi::kProbing)) {
    if (model_->state_size != sizeof(State))
      throw std::runtime_error("kenlm was built for a highest order other than 6");
  }

  int order() const { return model_->order; }
  const State &sentence_start() const { return *model_->sentence_start; }
  const State &no_context() const { return *model_->no_context; }

  uint32_t index(std::string_view token) const {
    return model_->vocabulary->index({token.data(), token.size()});
  }

  // The log10 probability of `word`. The two states must be different objects.
  float score(const State &before, uint32_t word, State &after) const {
    return model_->score(&before, word, &after);
  }

  Match match(const State &before, uint32_t word, State &after) const {
    return model_->match(&before, word, &after);
  }

  std::vector<float> token_scores(const std::vector<std::string> &tokens) const {
    std::vector<float> scores;
    scores.reserve(tokens.size() + 1);
    State state = sentence_start();
    const auto read = [&](std::string_view token) {
      scores.push_back(score(State(state), index(token), state));
    };
    for (const std::string &token : tokens) read(token);
    read("</s>");
    return scores;
  }

 private:
  std::unique_ptr<abi::Model> model_;
};

}  // namespace kenlm
