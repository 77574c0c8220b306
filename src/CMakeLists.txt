file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "_(windows|macos)\\.cpp$")

# The tests link these objects directly, to reach what the library hides.
add_library(dowser_objects OBJECT ${sources})
set_target_properties(dowser_objects PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(dowser_objects PUBLIC . ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/data)
target_compile_definitions(dowser_objects PRIVATE DOWSER_BUILD DOWSER_HAVE_HWLOC)
target_link_libraries(dowser_objects PUBLIC ggml::ggml Threads::Threads PkgConfig::hwloc ${CMAKE_DL_LIBS}
                      PRIVATE nlohmann_json::nlohmann_json)
set_property(SOURCE base/text.cpp PROPERTY COMPILE_DEFINITIONS DOWSER_VERSION="${PROJECT_VERSION}")
set_property(SOURCE worker/serve.cpp PROPERTY COMPILE_DEFINITIONS
             DOWSER_WORKER_NAME="dowser-worker${CMAKE_EXECUTABLE_SUFFIX}" DOWSER_WORKER_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(dowser SHARED)
add_library(dowser::dowser ALIAS dowser)
target_include_directories(dowser PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(dowser PUBLIC ggml::ggml PRIVATE dowser_objects)
