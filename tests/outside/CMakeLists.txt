# Builds the outside program as its author would: against the installed core, and nothing of the source tree.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)
find_package(Scoutmaster REQUIRED)
add_executable(outside outside.cpp)
target_link_libraries(outside PRIVATE Scoutmaster::core)
