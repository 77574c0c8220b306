#pragma once

#include <dowser/error.hpp>

#include <ggml-cpp.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace dowser {

struct ModelTensor {
    std::string name;
    ggml_type type = GGML_TYPE_F32;
    std::array<std::int64_t, GGML_MAX_DIMS> shape{};
    std::size_t shard = 0;
    std::uint64_t offset = 0; ///< From the start of the shard's file.
    std::uint64_t bytes = 0;
};

/// The headers of a GGUF model. Every tensor has a unique name and lies wholly inside its shard.
struct ModelFile {
    std::vector<std::filesystem::path> shards;
    gguf_context_ptr metadata; ///< Of the first shard.
    std::vector<ModelTensor> tensors;
};

/// Takes any shard of a split model. Reads no tensor data. Fails with `bad_input`, naming the cause.
Result<ModelFile> read_model(const std::filesystem::path& path);

} // namespace dowser
