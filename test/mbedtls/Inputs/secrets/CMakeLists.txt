cmake_minimum_required(VERSION 3.21)
project(secrets C)

find_package(xise REQUIRED)
add_compile_definitions(MBEDTLS_CCM_C MBEDTLS_CIPHER_MODE_CTR MBEDTLS_SHA384_C
  MBEDTLS_ECP_DP_BP256R1_ENABLED MBEDTLS_ECDSA_DETERMINISTIC MBEDTLS_HMAC_DRBG_C)
add_subdirectory("${EXAMPLE}" example)
add_executable(secrets secrets.c)
target_include_directories(secrets PRIVATE "${EXAMPLE}")
target_link_libraries(secrets PRIVATE endpoint xise::xise)
