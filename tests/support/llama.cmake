# Cuts the build of llama-cpp-python for the tests: no library that Python never loads, and only the arithmetic optimised.
set(LLAVA_BUILD OFF CACHE BOOL "" FORCE)
if(PROJECT_NAME STREQUAL "llama.cpp")
    set(LLAMA_BUILD_COMMON OFF)
    add_compile_options(-O0)
elseif(PROJECT_NAME STREQUAL "ggml")
    add_compile_options(-O2)
endif()
