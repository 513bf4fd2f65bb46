heapbeat_test(library_tests heapbeat heapbeat_core)
heapbeat_test(support_tests support heapbeat_sim)
heapbeat_test(sim_tests sim heapbeat_sim)
heapbeat_test(trace_tests trace heapbeat_scenarios)

# One suite, compiled against the world.hpp of each runtime. As one unit, it instantiates the executor only once.
heapbeat_test(contract_sim_tests heapbeat/contract heapbeat_sim)
target_include_directories(contract_sim_tests PRIVATE heapbeat/on_sim)

heapbeat_test(contract_os_tests heapbeat/contract heapbeat_core)
target_include_directories(contract_os_tests PRIVATE heapbeat/on_os)
target_sources(contract_os_tests PRIVATE heapbeat/on_os/library_test.cpp)
set_tests_properties(contract_os_tests PROPERTIES LABELS threaded)

set_target_properties(contract_sim_tests contract_os_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

heapbeat_test(stress_tests heapbeat/stress heapbeat_core)
set_tests_properties(stress_tests PROPERTIES LABELS threaded)
