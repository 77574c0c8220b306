#pragma once

#include <dowser/examination.hpp>

#include <ggml.h>

namespace dowser {

/// The rates for a weight type: its own if it was measured, else the nearest measured type's.
const ProductRate& rate_for(const Speed& speed, ggml_type type);

} // namespace dowser
