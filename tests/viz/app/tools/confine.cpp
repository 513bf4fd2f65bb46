// confine FOLDER PROGRAM [ARGUMENT...] runs a program that can change files in that folder alone, even as root.

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>

namespace {

constexpr std::uint64_t changes = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                  LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                  LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SYM;

bool confine_to(const char* folder) {
  const landlock_ruleset_attr forbidden{.handled_access_fs = changes};
  const landlock_path_beneath_attr allowed{.allowed_access = changes, .parent_fd = open(folder, O_PATH | O_CLOEXEC)};
  const long rules = syscall(SYS_landlock_create_ruleset, &forbidden, sizeof forbidden, 0);
  return rules >= 0 && syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &allowed, 0) == 0 &&
         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 2 && confine_to(argv[1])) execvp(argv[2], argv + 2);
  std::perror("cannot start the program under Landlock");
  return 2;
}
