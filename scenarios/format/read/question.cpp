#include <algorithm>

#include <fmt/core.h>

#include "format/limits.hpp"
#include "format/read/scalars.hpp"
#include "format/read/sections.hpp"
#include "format/vocabulary.hpp"

namespace heapbeat::format {
namespace {

Choice read_choice(const YamlNode& node) {
  const Fields fields{node, choice_words, "a choice"};
  const YamlNode* right = fields.find("right");
  const YamlNode* wrong = fields.find("wrong");
  if ((right == nullptr) == (wrong == nullptr)) node.refuse("a choice needs its text after either right or wrong");
  Choice choice{.text = read_text(right ? *right : *wrong, right ? "right" : "wrong"), .is_right = right != nullptr};
  if (const YamlNode* why = fields.find("why")) choice.why = read_text(*why, "why");
  if (const YamlNode* click = fields.find("click")) choice.click = read_name(*click, "click");
  return choice;
}

}  // namespace

void read_question(const Fields& fields, Step& expect) {
  if (const YamlNode* ask = fields.find("ask")) expect.text = read_text(*ask, "ask");
  const YamlNode* list = fields.find("choices");
  if (list == nullptr) return;
  if (expect.text.empty()) list->refuse("choices need an ask beside them, which poses the question");
  if (list->items.size() < 2 || list->items.size() > limits::choices)
    list->refuse(
        fmt::format("choices needs a list of 2 to {}, each as in {{wrong: TEXT, why: TEXT}}", limits::choices));
  for (const YamlNode* item : list->items) expect.choices.push_back(read_choice(*item));
  if (std::ranges::count(expect.choices, true, &Choice::is_right) != 1)
    list->refuse("exactly one choice must be right");
}

}  // namespace heapbeat::format
