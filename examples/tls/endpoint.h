// One end of a TLS connection. It is ordinary code for Mbed TLS, which knows
// nothing of the driver.

#ifndef EXAMPLES_TLS_ENDPOINT_H
#define EXAMPLES_TLS_ENDPOINT_H

#include <mbedtls/ssl.h>

typedef struct {
  mbedtls_ssl_context ssl;
  mbedtls_ssl_config config;
  // The client has the authority's certificate, and the server its own.
  mbedtls_x509_crt certificate;
  mbedtls_pk_context key;
} endpoint;

// `role` is MBEDTLS_SSL_IS_CLIENT or MBEDTLS_SSL_IS_SERVER. The caller then
// gives e->ssl its transport, with mbedtls_ssl_set_bio.
void endpoint_init(endpoint *e, int role);
void endpoint_free(endpoint *e);

// Returns the result of a call to Mbed TLS, or ends the program if it failed.
int require(int result, const char *what);

#endif
