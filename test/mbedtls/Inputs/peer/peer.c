// The TLS example's client or server, on standard input and output. After the
// handshake it sends back what it reads, until the other end closes.

#include <string.h>
#include <unistd.h>

#include "endpoint.h"

static int send_bytes(void *unused, const unsigned char *bytes, size_t len) {
  (void)unused;
  return (int)write(STDOUT_FILENO, bytes, len);
}

static int receive_bytes(void *unused, unsigned char *bytes, size_t len) {
  (void)unused;
  return (int)read(STDIN_FILENO, bytes, len);
}

int main(int argc, char **argv) {
  static endpoint e;
  static unsigned char text[MBEDTLS_SSL_OUT_CONTENT_LEN];
  int is_server = argc == 2 && strcmp(argv[1], "server") == 0;
  endpoint_init(&e, is_server ? MBEDTLS_SSL_IS_SERVER : MBEDTLS_SSL_IS_CLIENT);
  mbedtls_ssl_set_bio(&e.ssl, NULL, send_bytes, receive_bytes, NULL);
  require(mbedtls_ssl_handshake(&e.ssl), "the handshake");
  for (;;) {
    int len = mbedtls_ssl_read(&e.ssl, text, sizeof text);
    if (len == MBEDTLS_ERR_SSL_PEER_CLOSE_NOTIFY)
      break;
    if (require(len, "receiving") == 0)
      return 1;
    require(mbedtls_ssl_write(&e.ssl, text, (size_t)len), "sending");
  }
  require(mbedtls_ssl_close_notify(&e.ssl), "closing");
  endpoint_free(&e);
  return 0;
}
