// Copies the UART's input to its output, up to a length that comes first.

#include "firmware.h"

static uint32_t read_length(void) {
  uint32_t length = 0;
  for (int shift = 0; shift < 32; shift += 8)
    length |= (uint32_t)uart_get() << shift;
  return length;
}

// On a real 16550, each reset of the FIFOs would drop a byte.
static void polled(void) {
  for (uint32_t length = read_length(); length; length--) {
    UART[2] = 7;
    uart_put((uint8_t)uart_get());
  }
}

// The buffer is small, and the handler drops what does not fit.
static volatile uint8_t ring[4];
static volatile uint32_t received, sent;

static HANDLER_ATTRIBUTES void receive(void) {
  while (UART[5] & 1) {
    uint8_t byte = UART[0];
    if (received - sent < sizeof ring)
      ring[received++ % sizeof ring] = byte;
  }
  acknowledge_uart();
}

static void relay(int sleeps) {
  uint32_t length = read_length();
  handle_uart(receive);
  while (sent < length) {
    if (sent != received) {
      uart_put(ring[sent % sizeof ring]);
      sent++;
    } else if (sleeps) {
      timer_wait();
    }
  }
}

static void interrupted(void) { relay(1); }

static void awake(void) { relay(0); }

static void chatter(void) {
  for (;;)
    uart_put('y');
}

static void spin(void) {
  uart_put('!');
  for (;;)
    ;
}

static HANDLER_ATTRIBUTES void tick(void) { timer_set(timer_now() + 100000); }

static void doze(void) {
  uart_put('!');
  timer_start(tick, 0);
  for (;;)
    timer_wait();
}

int main(void) {
#ifdef DEAF
  return 0;
#endif
  static const Scene scenes[] = {
      SCENE(polled), SCENE(interrupted), SCENE(awake), SCENE(chatter),
      SCENE(spin),   SCENE(doze),        {0}};
  return play(scenes);
}
