#pragma once

#include <dowser/examination.hpp>

#include <map>
#include <optional>
#include <span>
#include <string>

namespace dowser::system {

using Environment = std::map<std::string, std::string>;

std::optional<std::string> variable(const std::string& name);
Environment environment();

/// Sets or unsets a variable in this process, so that libraries loaded later see it.
void apply(const Switch& setting);

/// This process's variables with the changes made.
inline Environment environment_with(std::span<const Switch> changes) {
    auto result = environment();
    for (const auto& [name, value] : changes) {
        if (value) {
            result[name] = *value;
        } else {
            result.erase(name);
        }
    }
    return result;
}

} // namespace dowser::system
