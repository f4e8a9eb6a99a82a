find_package(nlohmann_json 3 REQUIRED CONFIG)

add_library(asccSarif STATIC
  Reader.cpp
  Writer.cpp)
target_link_libraries(asccSarif PUBLIC asccFindings PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(asccSarif PRIVATE ASCC_VERSION="${PROJECT_VERSION}")
