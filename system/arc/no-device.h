/*
 * Starts each assembly file of the C environment. The empty section tells the
 * link that the file gives no address to a device, as -xy-serves-no-device does
 * for C.
 */
#ifdef __ASSEMBLER__
/* clang-format off */
        .pushsection .xise.exposed, "e"
        .popsection
/* clang-format on */
#endif
