file(GLOB worker_sources CONFIGURE_DEPENDS worker.cpp worker_*.cpp)
add_executable(dowser-worker ${worker_sources})
target_link_libraries(dowser-worker PRIVATE dowser::dowser)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${worker_sources})
if(DOWSER_BUILD_CLI AND ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp IN_LIST sources)
    find_package(CLI11 REQUIRED)
    add_executable(dowser-cli ${sources})
    # With MSVC, dowser.pdb would be the library's too.
    set_target_properties(dowser-cli PROPERTIES OUTPUT_NAME dowser PDB_NAME dowser-cli)
    target_link_libraries(dowser-cli PRIVATE dowser::dowser CLI11::CLI11 Threads::Threads)
    add_dependencies(dowser-cli dowser-worker)
endif()
