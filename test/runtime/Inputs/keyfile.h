// xise_keyfile_identify's result, in a form that is the same on every target.

#include <xise/keyfile.h>

// out = the type, whether it is private, and the length of the curve's field.
static inline int test_identify(uint8_t out[3], const void *file, size_t len) {
  xise_keyfile_info info;
  int status = xise_keyfile_identify(&info, file, len);
  out[0] = (uint8_t)info.type;
  out[1] = (uint8_t)info.is_private;
  out[2] = (uint8_t)((info.ec ? xise_ec_field_len(info.ec) : 0) +
                     (info.ec2m ? xise_ec2m_len(info.ec2m) : 0));
  return status;
}

// Reads a private key on the curve that xise_keyfile_identify names.
static inline int test_read_identified(uint8_t *sk, const void *file,
                                       size_t len) {
  xise_keyfile_info info;
  int status = xise_keyfile_identify(&info, file, len);
  return status != XISE_OK ? status
         : info.ec         ? xise_keyfile_ec_private(info.ec, sk, file, len)
                   : xise_keyfile_ec2m_private(info.ec2m, sk, file, len);
}
