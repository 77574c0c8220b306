#include "survey/examination_json.hpp"

#include <algorithm>

namespace dowser {

void describe(json::Node& node, Rule& rule) {
    node.required("op", rule.op);
    node.required("action", rule.action);
    node.field("min_batch", rule.min_batch);
    node.field("max_batch", rule.max_batch);
    node.field("spared_types", rule.spared_types);
    node.field("overflow", rule.overflow);
}

void describe(json::Node& node, Switch& setting) {
    node.required("name", setting.name);
    node.field("value", setting.value);
}

void describe(json::Node& node, Remedies& remedies) {
    node.field("rules", remedies.rules);
    node.field("switches", remedies.switches);
    node.field("avoid_host_memory", remedies.avoid_host_memory);
}

void describe(json::Node& node, Finding& finding) {
    node.field("check", finding.check);
    node.required("op", finding.op);
    node.field("types", finding.types);
    node.field("shapes", finding.shapes);
    node.field("error", finding.error);
    node.field("symptom", finding.symptom);
    node.field("overflow", finding.overflow);
    node.field("remedy", finding.remedy);
}

void describe(json::Node& node, Verification& verification) {
    node.required("verdict", verification.verdict);
    node.field("findings", verification.findings);
    node.field("remedies", verification.remedies);
    node.field("outside_switches", verification.outside_switches);
    node.field("failure", verification.failure);
    node.field("checks", verification.checks);
    node.field("seconds", verification.seconds);
}

void describe(json::Node& node, ProductRate& rate) {
    node.required("type", rate.type);
    node.required("bytes_per_second", rate.bytes_per_second);
    node.required("flops", rate.flops);
    if (node.reading() && std::min(rate.bytes_per_second, rate.flops) < 1) {
        node.reject("rates must be at least 1");
    }
}

void describe(json::Node& node, Threads& threads) {
    constexpr int most = 512; // GGML_MAX_N_THREADS
    node.required("generation", threads.generation);
    node.required("batch", threads.batch);
    const auto [low, high] = std::minmax(threads.generation, threads.batch);
    if (node.reading() && (low < 1 || high > most)) {
        node.reject("thread counts must be from 1 to 512");
    }
}

void describe(json::Node& node, Speed& speed) {
    node.field("startup_seconds", speed.startup_seconds);
    node.field("upload_bytes_per_second", speed.upload_bytes_per_second);
    node.field("graph_seconds", speed.graph_seconds);
    node.field("node_seconds", speed.node_seconds);
    node.field("bytes_per_second", speed.bytes_per_second);
    node.required("products", speed.products);
    node.field("threads", speed.threads);
    node.field("busy", speed.busy);
    const auto [shortest, longest] = std::minmax({speed.startup_seconds, speed.graph_seconds, speed.node_seconds});
    if (node.reading() &&
        (speed.products.empty() || shortest < 0 || longest > 1e6 || speed.upload_bytes_per_second.value_or(1) < 1)) {
        node.reject("a speed needs a product rate, and times and rates in range");
    }
}

void describe(json::Node& node, Examination& examination) {
    node.required("device", examination.device);
    node.field("verification", examination.verification);
    node.field("speed", examination.speed);
    node.field("unmeasured", examination.unmeasured);
}

} // namespace dowser
