#include "select/predict.hpp"

#include <algorithm>

namespace dowser {

const ProductRate& rate_for(const Speed& speed, ggml_type type) {
    const auto family = [](ggml_type of) {
        if (!ggml_is_quantized(of)) {
            return GGML_TYPE_F16;
        }
        if (ggml_blck_size(of) == ggml_blck_size(GGML_TYPE_Q4_K)) {
            return GGML_TYPE_Q4_K;
        }
        return ggml_type_size(of) >= static_cast<std::size_t>(ggml_blck_size(of)) ? GGML_TYPE_Q8_0 : GGML_TYPE_Q4_0;
    };
    const auto found = std::ranges::find(speed.products, ggml_type_name(family(type)), &ProductRate::type);
    return found != speed.products.end() ? *found : speed.products.front();
}

} // namespace dowser
