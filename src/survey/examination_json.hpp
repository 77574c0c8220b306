#pragma once

#include "base/json.hpp"

#include <dowser/examination.hpp>

// These members are part of the snapshot format.
namespace dowser {

void describe(json::Node& node, Rule& rule);
void describe(json::Node& node, Switch& setting);
void describe(json::Node& node, Remedies& remedies);
void describe(json::Node& node, Finding& finding);
void describe(json::Node& node, Verification& verification);
void describe(json::Node& node, ProductRate& rate);
void describe(json::Node& node, Threads& threads);
void describe(json::Node& node, Speed& speed);
void describe(json::Node& node, Examination& examination);

} // namespace dowser
