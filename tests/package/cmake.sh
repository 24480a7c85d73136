#!/bin/sh
# Projects that take the library with add_subdirectory and with FetchContent.
. tests/support/package.sh

# project NAME COMMANDS ARGUMENT...: builds NAME/user, after the commands that bring in the library.
project() {
    name=$1
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.18)
project(user C)
$2
get_directory_property(found DIRECTORY \${gridwave_SOURCE_DIR}\${below} DEFINITION PROJECT_VERSION)
if(NOT found STREQUAL "$version")
    message(FATAL_ERROR "The library's version is '\${found}'")
endif()
add_executable(user user.c \${EXTRA_SOURCES})
target_link_libraries(user PRIVATE gridwave::gridwave)
END
    shift 2
    quietly cmake -S . -B "$name" -Werror=dev "$@" && quietly cmake --build "$name" -j "${JOBS:-1}"
}

mkdir origin && cp -R "$root/lib" origin && cp "$root/tests/avr/serial.c" .
cat >avr.cmake <<'END'
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER avr-gcc)
set(CMAKE_C_FLAGS_INIT "-mmcu=atmega328p -Os")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--gc-sections)
END

check 'add_subdirectory builds' project local 'set(GW_WORD_BITS 16)
add_subdirectory(origin/lib gridwave)'
check 'and passes GW_WORD_BITS on' works 16 local/user

check 'the library is in a repository' publish
check 'FetchContent builds, with a cross toolchain' project fetched "include(FetchContent)
FetchContent_Declare(gridwave GIT_REPOSITORY file://$tmp/origin GIT_TAG main SOURCE_SUBDIR lib)
FetchContent_MakeAvailable(gridwave)
set(below /lib)" -DCMAKE_TOOLCHAIN_FILE="$tmp/avr.cmake" -DEXTRA_SOURCES=serial.c
check "and runs with the CPU's word size" works 8 simulate atmega328p length fetched/user
finish
