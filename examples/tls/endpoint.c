#include "endpoint.h"

#include <mbedtls/psa_util.h>
#include <stdio.h>
#include <stdlib.h>

#include "credentials.h"

// A board reads its random number generator here. The emulator has none, and
// with this counter in its place, ANYONE CAN COMPUTE THE KEYS.
int mbedtls_hardware_poll(void *unused, unsigned char *output, size_t len,
                          size_t *written) {
  static unsigned char counter;
  (void)unused;
  for (size_t i = 0; i < len; i++)
    output[i] = counter++;
  *written = len;
  return 0;
}

int require(int result, const char *what) {
  if (result < 0) {
    fprintf(stderr, "%s failed: -0x%04x\n", what, (unsigned)-result);
    exit(1);
  }
  return result;
}

static void trust_authority(endpoint *e) {
  require(mbedtls_x509_crt_parse(&e->certificate, authority_certificate,
                                 sizeof authority_certificate),
          "reading the authority's certificate");
  mbedtls_ssl_conf_ca_chain(&e->config, &e->certificate, NULL);
  mbedtls_ssl_conf_authmode(&e->config, MBEDTLS_SSL_VERIFY_REQUIRED);
}

static void load_identity(endpoint *e) {
  require(mbedtls_x509_crt_parse(&e->certificate, server_certificate,
                                 sizeof server_certificate),
          "reading the server's certificate");
  require(mbedtls_pk_parse_key(&e->key, server_key, sizeof server_key, NULL, 0,
                               mbedtls_psa_get_random,
                               MBEDTLS_PSA_RANDOM_STATE),
          "reading the server's key");
  require(mbedtls_ssl_conf_own_cert(&e->config, &e->certificate, &e->key),
          "setting the server's certificate");
}

void endpoint_init(endpoint *e, int role) {
  static const int suites[] = {MBEDTLS_TLS1_3_AES_128_GCM_SHA256, 0};
  static const uint16_t groups[] = {MBEDTLS_SSL_IANA_TLS_GROUP_X25519,
                                    MBEDTLS_SSL_IANA_TLS_GROUP_SECP256R1, 0};

  require(psa_crypto_init(), "starting PSA");
  mbedtls_ssl_init(&e->ssl);
  mbedtls_ssl_config_init(&e->config);
  mbedtls_x509_crt_init(&e->certificate);
  mbedtls_pk_init(&e->key);

  require(mbedtls_ssl_config_defaults(&e->config, role,
                                      MBEDTLS_SSL_TRANSPORT_STREAM,
                                      MBEDTLS_SSL_PRESET_DEFAULT),
          "configuring");
  mbedtls_ssl_conf_rng(&e->config, mbedtls_psa_get_random,
                       MBEDTLS_PSA_RANDOM_STATE);
  mbedtls_ssl_conf_ciphersuites(&e->config, suites);
  mbedtls_ssl_conf_groups(&e->config, groups);
  if (role == MBEDTLS_SSL_IS_CLIENT)
    trust_authority(e);
  else
    load_identity(e);

  require(mbedtls_ssl_setup(&e->ssl, &e->config), "setting up");
  if (role == MBEDTLS_SSL_IS_CLIENT)
    require(mbedtls_ssl_set_hostname(&e->ssl, "server.example"),
            "naming the server");
}

void endpoint_free(endpoint *e) {
  mbedtls_ssl_free(&e->ssl);
  mbedtls_ssl_config_free(&e->config);
  mbedtls_x509_crt_free(&e->certificate);
  mbedtls_pk_free(&e->key);
}
