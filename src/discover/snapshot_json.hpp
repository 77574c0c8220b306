#pragma once

#include "base/json.hpp"

#include <dowser/machine.hpp>
#include <dowser/snapshot.hpp>

namespace dowser {

void describe(json::Node& node, Snapshot& snapshot);
/// The members of `dowser list --json`. Only for writing.
void describe(json::Node& node, Machine& machine);
void describe(json::Node& node, Device& device);

} // namespace dowser
