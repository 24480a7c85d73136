#!/bin/sh
# lib as a component, in the two passes that ESP-IDF makes over one. This stands in for ESP-IDF, and
# compiles for the ESP8266's Xtensa core.
. tests/support/package.sh

mkdir components && cp -R "$root/lib" components/gridwave
cat >requirements.cmake <<'END'
set(ESP_PLATFORM 1)
macro(idf_component_register)
    execute_process(COMMAND echo registered)
    return()
endmacro()
include(components/gridwave/CMakeLists.txt)
END
check 'it registers itself as a script' prints registered cmake -P requirements.cmake

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.16)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER xtensa-lx106-elf-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(app C)
set(ESP_PLATFORM 1)
add_compile_options(-std=gnu17 -Og -ffreestanding -mlongcalls -Wall -Wextra -Werror)

function(idf_component_register)
    cmake_parse_arguments(given "" "" "SRC_DIRS;INCLUDE_DIRS" ${ARGN})
    list(TRANSFORM given_SRC_DIRS APPEND /*.c)
    file(GLOB sources ${given_SRC_DIRS})
    add_library(component STATIC ${sources})
    target_include_directories(component PUBLIC ${given_INCLUDE_DIRS})
endfunction()

set(COMPONENT_DIR ${CMAKE_SOURCE_DIR}/${COMPONENT})
add_subdirectory(components/gridwave)
add_library(main STATIC main.c)
target_link_libraries(main PRIVATE ${LINKED})
END
printf '#include <gridwave.h>\ngw_route route;\n' >main.c

check 'and in a build' quietly cmake -S . -B built -DCOMPONENT=components/gridwave -DLINKED=component
check 'which compiles' quietly cmake --build built -j "${JOBS:-1}"
check 'every source' [ "$(xtensa-lx106-elf-ar t built/components/gridwave/libcomponent.a | grep -c .)" -eq "$(count_sources)" ]
check 'another component can add it as a plain folder' \
    quietly cmake -S . -B plain -DCOMPONENT=main -DLINKED=gridwave::gridwave
finish
