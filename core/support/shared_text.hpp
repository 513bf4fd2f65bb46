#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace heapbeat {

/// An immutable string whose copies share their bytes, like Java's String. A scenario's text can be 16 MB.
class SharedText {
 public:
  SharedText(std::string text = {}) : text_{std::make_shared<const std::string>(std::move(text))} {}
  SharedText(const char* text) : SharedText{std::string{text}} {}

  const std::string& operator*() const { return *text_; }
  const std::string* operator->() const { return text_.get(); }
  operator std::string_view() const { return *text_; }

  bool operator==(const SharedText& other) const { return text_ == other.text_ || *text_ == *other.text_; }

 private:
  std::shared_ptr<const std::string> text_;
};

}  // namespace heapbeat
