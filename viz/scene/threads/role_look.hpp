#pragma once

#include "scene/drawing/icons.hpp"
#include "scene/drawing/theme.hpp"
#include "words/roles.hpp"

namespace heapbeat::scene {

struct RoleLook {
  Icon icon;
  Tint tint;
};

inline RoleLook look_of(words::Role role, const Theme& theme) {
  using enum words::Role;
  switch (role) {
    case leader: return {Icon::crown, theme.leader};
    case deposed: return {Icon::fallen_crown, {theme.leader.strong, theme.quiet.soft}};
    case follower: return {Icon::pause, theme.quiet};
    case woken: return {Icon::bolt, theme.link};
    case starting: return {Icon::plus, theme.link};
    case active: return {Icon::ring, theme.accent};
    case running: return {Icon::play, theme.running};
    case blocked: return {Icon::barrier, theme.danger};
    case client: break;
  }
  return {Icon::dot, theme.accent};
}

}  // namespace heapbeat::scene
