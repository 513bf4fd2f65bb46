#pragma once

// GCC and Clang each have their own way to say that AddressSanitizer is on.
#if defined(__SANITIZE_ADDRESS__)
#define HEAPBEAT_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HEAPBEAT_ADDRESS_SANITIZER
#endif
#endif
