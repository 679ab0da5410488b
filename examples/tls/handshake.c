// A TLS 1.3 client and server in one program, joined by two queues in memory.
// It counts the cycles of their handshake, and then sends a message across.

#include <stdio.h>
#include <string.h>
#include <xise/sim.h>

#include "endpoint.h"

// The bytes from `start` to `end` are on their way.
typedef struct {
  unsigned char bytes[4096];
  size_t start, end;
} queue;

typedef struct {
  queue *in, *out;
} wire;

static int send_bytes(void *context, const unsigned char *bytes, size_t len) {
  queue *q = ((wire *)context)->out;
  if (q->start == q->end)
    q->start = q->end = 0;
  if (len > sizeof q->bytes - q->end)
    len = sizeof q->bytes - q->end;
  memcpy(q->bytes + q->end, bytes, len);
  q->end += len;
  return len ? (int)len : MBEDTLS_ERR_SSL_WANT_WRITE;
}

static int receive_bytes(void *context, unsigned char *bytes, size_t len) {
  queue *q = ((wire *)context)->in;
  if (len > q->end - q->start)
    len = q->end - q->start;
  memcpy(bytes, q->bytes + q->start, len);
  q->start += len;
  return len ? (int)len : MBEDTLS_ERR_SSL_WANT_READ;
}

// Goes on until this end must wait for the other. Returns whether it is done.
static int advance(endpoint *e) {
  int result = mbedtls_ssl_handshake(&e->ssl);
  if (result == MBEDTLS_ERR_SSL_WANT_READ ||
      result == MBEDTLS_ERR_SSL_WANT_WRITE)
    return 0;
  require(result, "the handshake");
  return 1;
}

int main(void) {
  static endpoint client, server;
  static queue to_client, to_server;
  wire client_wire = {&to_client, &to_server};
  wire server_wire = {&to_server, &to_client};

  uint64_t start = xise_cycles();
  endpoint_init(&client, MBEDTLS_SSL_IS_CLIENT);
  endpoint_init(&server, MBEDTLS_SSL_IS_SERVER);
  mbedtls_ssl_set_bio(&client.ssl, &client_wire, send_bytes, receive_bytes,
                      NULL);
  mbedtls_ssl_set_bio(&server.ssl, &server_wire, send_bytes, receive_bytes,
                      NULL);
  uint64_t ready = xise_cycles();
  for (int ends_done = 0; ends_done < 2;) {
    ends_done = advance(&client);
    ends_done += advance(&server);
  }
  uint64_t done = xise_cycles();

  static const unsigned char message[] = "open valve 3";
  unsigned char received[sizeof message] = {0};
  require(mbedtls_ssl_write(&client.ssl, message, sizeof message), "sending");
  require(mbedtls_ssl_read(&server.ssl, received, sizeof received),
          "receiving");

  printf("%s, %s\n", mbedtls_ssl_get_version(&client.ssl),
         mbedtls_ssl_get_ciphersuite(&client.ssl));
  printf("the server received: %s\n", (const char *)received);
  printf("setup: %lu cycles\n", (unsigned long)(ready - start));
  printf("handshake: %lu cycles\n", (unsigned long)(done - ready));
  endpoint_free(&client);
  endpoint_free(&server);
  return 0;
}
