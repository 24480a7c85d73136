# The library alone, as an ESP-IDF component or the target gridwave::gridwave. See docs/install.md.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/folders.txt" folders)

# ESP-IDF first runs this as a script, in which project() is an error. Another component may also add
# this folder as a plain one.
if(ESP_PLATFORM AND (CMAKE_SCRIPT_MODE_FILE OR "${COMPONENT_DIR}" STREQUAL "${CMAKE_CURRENT_LIST_DIR}"))
    idf_component_register(SRC_DIRS ${folders} INCLUDE_DIRS include)
    return()
endif()

cmake_minimum_required(VERSION 3.18)

file(STRINGS include/gridwave/base.h version REGEX "^#define GW_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(gridwave VERSION ${version} LANGUAGES C)

list(TRANSFORM folders APPEND /*.c OUTPUT_VARIABLE patterns)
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
