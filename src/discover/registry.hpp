#pragma once

#include "base/json.hpp"

#include <dowser/error.hpp>
#include <dowser/machine.hpp>
#include <dowser/options.hpp>

#include <ggml-backend.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace dowser {

/// All that a process needs to reach one device.
struct DeviceAddress {
    std::string backend;
    std::string library; ///< A full path. Empty when the backend is linked in.
    std::optional<std::string> endpoint;
    std::size_t index = 0; ///< Among the devices of its backend, or of its server.
    std::string name;
    std::string description; ///< Confirms that the numbering has not changed.
};

void describe(json::Node& node, DeviceAddress& address);

/// Resolves a device's library against the files that the backend folders hold now, so that a cached name can lead
/// nowhere else.
Result<DeviceAddress> locate(const Machine& machine, std::string_view device, const Options& options);

/// Loads the device's backend into this process unless it is there already, without ggml's chatter on stderr.
/// Thread-safe, which ggml's registry is not.
Result<ggml_backend_dev_t> reach(const DeviceAddress& address);

/// Whether the backend has started in this process, so that it is too late to set its switches.
bool is_started(const DeviceAddress& address);

} // namespace dowser
