#pragma once

#include "model/model_file.hpp"

#include <dowser/plan.hpp>
#include <dowser/survey.hpp>

namespace dowser {

/// Places every tensor on the devices of `choice.ranking`. A pure function. When the model does not fit, the plan
/// still places every tensor, with the excess on the CPU.
Result<Plan> make_plan(const ModelFile& model, const Survey& survey, const Choice& choice, const PlanOptions& options,
                       Phase phase);

} // namespace dowser
