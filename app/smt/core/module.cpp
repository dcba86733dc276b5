// The Python face of the core; _core.pyi gives its types.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <optional>

#include "kenlm_check.hpp"
#include "n_best.hpp"
#include "single_edits.hpp"
#include "table_builder.hpp"

namespace py = pybind11;
using namespace py::literals;
using Spellings = std::vector<std::string>;

namespace {

py::list n_best(const Scorer &scorer, const Spellings &spellings, const Settings &settings,
                size_t count, bool distinct) {
  std::vector<Translation> translations;
  {
    py::gil_scoped_release without_gil;
    const Sentence sentence(scorer, spellings, settings.longest_phrase);
    LmCache lm(sentence);
    const Search search(sentence, lm, settings, count > 1);
    for (const auto &path : best_paths(search, count, distinct))
      translations.push_back(describe(sentence, lm, path));
  }
  py::list result;
  for (const Translation &each : translations)
    result.append(py::make_tuple(each.tokens, each.score, each.features, each.phrases));
  return result;
}

template <class Item, class Convert>
py::tuple to_tuple(const Item *items, size_t count, Convert convert) {
  py::tuple result(count);
  for (size_t i = 0; i < count; ++i) result[i] = convert(items[i]);
  return result;
}

py::list single_edits(const Scorer &scorer, const Spellings &spellings, const Settings &settings,
                      size_t limit, double margin) {
  std::optional<Sentence> sentence;
  std::vector<SingleEdit> edits;
  {
    py::gil_scoped_release without_gil;
    sentence.emplace(scorer, spellings, settings.longest_phrase);
    edits = SingleEdits(*sentence).best(limit, margin);
  }
  const auto number = [](double value) { return value; };
  const auto spelling = [&](Token token) { return sentence->spelling(token); };
  const auto evidence = [&](const Phrase &phrase) {
    const float *values = phrase.option->values;
    const size_t scores = scorer.model.table.score_count();
    return py::make_tuple(phrase.start, phrase.end, to_tuple(values, scores, number),
                          values[scores + 1], values[scores]);
  };
  py::list result;
  for (const auto &[edit, changes] : edits)
    result.append(py::make_tuple(
        edit.start, edit.end, to_tuple(edit.replacement.first, edit.replacement.size(), spelling),
        edit.gain, to_tuple(changes.data(), changes.size(), number), evidence(edit.best),
        evidence(edit.longest)));
  return result;
}

std::string_view bytes_of(const py::buffer &buffer) {
  const py::buffer_info bytes = buffer.request();
  return {static_cast<const char *>(bytes.ptr), size_t(bytes.size)};
}

// KenLM quotes damaged files in its messages, which are then not UTF-8.
void raise_runtime_error(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const py::builtin_exception &) {
    throw;
  } catch (const std::exception &error) {
    py::set_error(PyExc_RuntimeError, py::bytes(error.what()).attr("decode")("utf-8", "replace"));
  }
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  using without_gil = py::call_guard<py::gil_scoped_release>;
  py::register_local_exception_translator(raise_runtime_error);
  module.attr("TABLE_FORMAT") = Table::kFormat;
  module.def("bind_kenlm", &kenlm::bind);
  module.def("write_binary", &kenlm::write_binary, without_gil());
  module.def("check_binary", [](py::buffer file) { kenlm::BinaryCheck::run(bytes_of(file)); });

  py::class_<kenlm::Model, std::shared_ptr<kenlm::Model>>(module, "LanguageModel")
      .def(py::init([](const std::string &path) {
        py::gil_scoped_release without_gil;
        return std::make_shared<kenlm::Model>(path);
      }))
      .def_property_readonly("order", &kenlm::Model::order)
      .def("index", &kenlm::Model::index)
      .def("token_scores", &kenlm::Model::token_scores);

  py::class_<TableBuilder>(module, "TableBuilder")
      .def(py::init<uint32_t, bool>())
      .def("add_reordering", &TableBuilder::add_reordering, without_gil())
      .def("add_phrases", &TableBuilder::add_phrases, without_gil())
      .def("image", [](const TableBuilder &builder) {
        std::string image;
        {
          py::gil_scoped_release without_gil;
          image = builder.image();
        }
        return py::bytes(image);
      });

  py::class_<Model>(module, "Model")
      .def(py::init([](const py::buffer &image, LanguageModels lms) {
             return new Model(bytes_of(image), lms);
           }),
           py::keep_alive<1, 2>());

  py::class_<Layout>(module, "Layout")
      .def(py::init<size_t, size_t, size_t, size_t, size_t, size_t, std::vector<size_t>>(),
           "unknown"_a, "words"_a, "phrases"_a, "distortion"_a, "table"_a, "reordering"_a, "lms"_a);

  py::class_<Settings>(module, "Settings")
      .def(py::init<uint32_t, uint32_t, uint32_t, uint32_t, double>(), "distortion_limit"_a,
           "table_limit"_a, "stack_size"_a, "longest_phrase"_a, "beam_threshold"_a);

  py::class_<Scorer>(module, "Scorer")
      .def(py::init<const Model &, std::vector<double>, Layout>(), py::keep_alive<1, 2>())
      .def("n_best", &n_best)
      .def("single_edits", &single_edits);
}
