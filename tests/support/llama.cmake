# Cuts the build of llama-cpp-python for the tests: no library that Python never loads, headers parsed once, and only
# the arithmetic optimised.
set(LLAVA_BUILD OFF CACHE BOOL "" FORCE)
if(PROJECT_NAME STREQUAL "llama.cpp")
    set(LLAMA_BUILD_COMMON OFF)
    set(GGML_CPU_REPACK OFF CACHE BOOL "" FORCE)
    add_compile_options(-O0 -w)
    cmake_language(DEFER CALL target_precompile_headers llama PRIVATE
        src/llama-model.h src/llama-context.h <algorithm> <cmath> <functional> <random> <regex> <sstream>)
elseif(PROJECT_NAME STREQUAL "ggml")
    cmake_language(DEFER CALL target_compile_options ggml-cpu PRIVATE -O2)
endif()
