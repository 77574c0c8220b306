#pragma once

#include <dowser/error.hpp>
#include <dowser/export.h>
#include <dowser/options.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dowser {

struct PlanOptions {
    std::optional<std::uint32_t> context{};
};

struct Placement {
    std::string device;
    std::uint32_t layers = 0;
    std::uint64_t bytes = 0;
};

struct Plan {
    bool fits = false;
    std::vector<Placement> placements;
    /// For each tensor, in the model's order, an index into `placements`.
    std::vector<std::uint16_t> tensor_placements;
};

DOWSER_API Result<Plan> plan(const std::filesystem::path& model, const PlanOptions& plan_options = {},
                             const Options& options = {});

} // namespace dowser
