add_executable(dowser-worker worker.cpp)
target_link_libraries(dowser-worker PRIVATE dowser::dowser)
