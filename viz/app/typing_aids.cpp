#include "app/typing_aids.hpp"

#include <algorithm>

#include "format/vocabulary.hpp"
#include "support/lines.hpp"

namespace heapbeat::app {
namespace {

constexpr std::string_view word_bytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";

/// Whether a key, or a step that is a bare verb, can stand after this start of a line.
bool expects_key(std::string_view before) {
  const std::size_t last = before.find_last_not_of(' ');
  return last == before.npos || std::string_view{"-{,["}.contains(before.substr(last, 1));
}

}  // namespace

std::string indent_after(std::string_view line) {
  const std::size_t dash = std::min(line.find_first_not_of(' '), line.size());
  const std::size_t key = std::min(line.find_first_not_of(" -"), line.size());
  const std::string_view content = format::trimmed(line.substr(key));
  const bool opens_block = content.ends_with(':') || content.ends_with(">-") || content.ends_with('|');
  // A step in braces, or a bare verb, is complete; another may have options below it.
  const bool is_complete = content.starts_with('{') || !content.contains(":");
  std::string indent(opens_block ? key + 2 : is_complete ? dash : key, ' ');
  return indent;
}

Completions completions_after(std::string_view before) {
  const std::string_view line = before.substr(line_begin(before, before.size()));
  const std::size_t start = line.find_last_not_of(word_bytes) + 1;
  const std::string_view typed = line.substr(start);
  const std::string_view lead = format::trimmed(line.substr(0, start));
  Completions found{typed.size()};
  if (typed.empty() || !expects_key(lead)) return found;
  const auto offer = [&](format::Words words) {
    for (const std::string_view word : words) {
      if (word.starts_with(typed) && !std::ranges::contains(found.words, word)) found.words.push_back(word);
    }
  };
  if (start == 0) {
    offer(format::top_level_words);
  } else if (lead.ends_with('-') || lead.ends_with("- {") || lead.ends_with("[{")) {
    offer(format::verb_words);
  } else {
    for (const format::Verb verb : enum_values<format::Verb>) offer(option_words(verb));
    offer(format::word_list("setup"));
    offer(format::setting_words);
    offer(format::check_words);
    offer(format::choice_words);
  }
  return found;
}

std::vector<Token> tokens_of(std::string_view line) {
  std::vector<Token> tokens;
  for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
    if (line[at] == '#' && (at == 0 || line[at - 1] == ' ')) {
      tokens.push_back({Token::Kind::comment, line.substr(at)});
      break;
    }
    const bool is_word = word_bytes.contains(line[at]);
    end = std::min(
        is_word ? line.find_first_not_of(word_bytes, at) : line.find_first_of(std::string{word_bytes} + '#', at + 1),
        line.size());
    const std::string_view text = line.substr(at, end - at);
    const bool is_key = is_word && expects_key(line.substr(0, at)) && line.substr(end).starts_with(':');
    const bool is_step = is_word && format::trimmed(line) == "- " + std::string{text};
    const bool is_verb = (is_key || is_step) && at > 0 && std::ranges::contains(format::verb_words, text);
    tokens.push_back({is_verb                           ? Token::Kind::verb
                      : is_key                          ? Token::Kind::key
                      : format::starts_with_digit(text) ? Token::Kind::number
                                                        : Token::Kind::plain,
                      text});
  }
  return tokens;
}

}  // namespace heapbeat::app
