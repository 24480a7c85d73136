# The library alone, as the target gridwave::gridwave. See docs/install.md.
cmake_minimum_required(VERSION 3.18)

file(STRINGS include/gridwave/base.h version REGEX "^#define GW_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(gridwave VERSION ${version} LANGUAGES C)

file(STRINGS folders.txt patterns)
list(TRANSFORM patterns APPEND /*.c)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(gridwave STATIC ${sources})
add_library(gridwave::gridwave ALIAS gridwave)
target_include_directories(gridwave PUBLIC include)
set_target_properties(gridwave PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON)

# So that a link with --gc-sections keeps only the functions that the program calls.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(gridwave PRIVATE -ffunction-sections -fdata-sections)
endif()

# Public, because the library and its users must agree on it.
if(GW_WORD_BITS)
    target_compile_definitions(gridwave PUBLIC GW_WORD_BITS=${GW_WORD_BITS})
endif()
