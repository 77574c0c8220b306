#pragma once

#include <dowser/json.hpp>
#include <dowser/plan.hpp>
#include <dowser/runtime.hpp>
#include <dowser/survey.hpp>
#include <dowser/text.hpp>
