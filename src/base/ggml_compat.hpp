#pragma once

#include <ggml.h>

#include <concepts>

// Every difference between the supported releases of ggml, 0.12 and later. ggml's headers carry no version number, so
// each feature is detected by whether its call compiles. The templates exist only to put that question off until then.
namespace dowser::compat {

/// Asks for the sums of a MUL_MAT, MUL_MAT_ID or FLASH_ATTN_EXT in F32. False for any other operation.
template <std::same_as<ggml_tensor> Tensor>
bool request_f32_accumulator(Tensor* node) {
    if constexpr (requires { ggml_prec_set_acc(node, GGML_PREC_F32); }) {
        return ggml_prec_set_acc(node, GGML_PREC_F32);
    } else {
        if (node->op == GGML_OP_FLASH_ATTN_EXT) {
            ggml_flash_attn_ext_set_prec(node, GGML_PREC_F32);
            return true;
        }
        if (node->op == GGML_OP_MUL_MAT || node->op == GGML_OP_MUL_MAT_ID) {
            // Backends read this for both operations, but ggml_mul_mat_set_prec aborts on the second.
            node->op_params[0] = GGML_PREC_F32;
            return true;
        }
        return false;
    }
}

/// Asks that a source not be converted to less than F32. False where this ggml or operation has no such request.
template <std::same_as<ggml_tensor> Tensor>
bool request_f32_source([[maybe_unused]] Tensor* node, [[maybe_unused]] int index) {
    if constexpr (requires { ggml_prec_set_src(node, GGML_PREC_F32, index); }) {
        return index >= 0 && index < GGML_MAX_SRC && ggml_prec_set_src(node, GGML_PREC_F32, index);
    } else {
        return false;
    }
}

} // namespace dowser::compat
