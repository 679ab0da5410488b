cmake_minimum_required(VERSION 3.21)
project(peer C)

add_subdirectory("${EXAMPLE}" example)
add_executable(peer peer.c)
target_include_directories(peer PRIVATE "${EXAMPLE}")
target_link_libraries(peer PRIVATE endpoint)
